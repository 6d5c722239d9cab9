use wasm_bindgen::prelude::*;

use super::page::{Fallible, Kept, cell, field, given, thrown, to_js, whole};
use crate::session::Viewing;

/// A copy of a game to look at, with what the coach has said of it. See `session::Viewing`.
#[wasm_bindgen]
pub struct Study {
    viewing: Viewing,
    reviewing: bool,
    critique: JsValue,
    survey: Kept,
    failure: JsValue,
}

#[wasm_bindgen]
#[allow(missing_docs)]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(entry: &str, round: Option<f64>) -> Fallible<Study> {
        console_error_panic_hook::set_once();
        Ok(Study {
            viewing: Viewing::new(entry, round.and_then(whole)).map_err(thrown)?,
            reviewing: false,
            critique: JsValue::UNDEFINED,
            survey: Kept::default(),
            failure: JsValue::UNDEFINED,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "StudyScene")]
    pub fn scene(&self) -> JsValue {
        to_js(&self.viewing.scene())
    }

    pub fn click(&mut self, column: f64, row: f64) -> Fallible {
        self.viewing.click(cell(column, row)?).map_err(thrown)
    }

    pub fn landing(&self, column: f64, row: f64) -> Fallible<Option<String>> {
        Ok(self.viewing.landing(cell(column, row)?).ok().map(|cell| cell.to_string()))
    }

    pub fn back(&mut self) {
        self.viewing.steer(|study| study.back());
    }

    pub fn forward(&mut self) {
        self.viewing.steer(|study| study.forward());
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, ply: f64) -> Fallible {
        let ply = given(whole(ply))?;
        self.viewing.steer(|study| study.go_to(ply));
        Ok(())
    }

    pub fn rehearsal(&self) -> String {
        self.viewing.rehearsal()
    }

    #[wasm_bindgen(unchecked_return_type = "Export[]")]
    pub fn exports(&self) -> JsValue {
        to_js(&self.viewing.exports())
    }

    /// Whether the review is under way. It ends by itself, and keeps what it has found if it is stopped.
    #[wasm_bindgen(getter)]
    pub fn reviewing(&self) -> bool {
        self.reviewing
    }

    #[wasm_bindgen(setter)]
    pub fn set_reviewing(&mut self, on: bool) {
        self.reviewing = on;
        self.failure = JsValue::UNDEFINED;
    }

    /// The review while it is under way, or else the `analysis` if that is wanted.
    #[wasm_bindgen(unchecked_return_type = "Job | null")]
    pub fn job(&self, analysis: bool) -> JsValue {
        let wanted = || self.viewing.analysis_job().filter(|_| analysis && self.failure.is_undefined());
        to_js(&self.reviewing.then(|| self.viewing.review_job()).or_else(wanted))
    }

    /// Takes any answer to the job of this `revision`.
    pub fn hear(&mut self, revision: u32, #[wasm_bindgen(unchecked_param_type = "{kind: string}")] answer: &JsValue) {
        match field(answer, "kind").as_string().as_deref() {
            Some("analysis") => self.survey = Kept::new(revision, field(answer, "analysis")),
            Some("review") => {
                self.critique = field(answer, "review");
                self.reviewing &= field(&self.critique, "progress").as_f64() < Some(100.0);
            }
            _ => {
                self.failure = field(answer, "message");
                self.reviewing = false;
            }
        }
    }

    #[wasm_bindgen(unchecked_return_type = "import('./analyst.js').Critique | undefined")]
    pub fn critique(&self) -> JsValue {
        self.critique.clone()
    }

    #[wasm_bindgen(unchecked_return_type = "import('./analyst.js').Survey | undefined")]
    pub fn survey(&self, revision: u32) -> JsValue {
        self.survey.at(revision)
    }

    #[wasm_bindgen(unchecked_return_type = "import('./analyst.js').Remark | undefined")]
    pub fn failure(&self) -> JsValue {
        self.failure.clone()
    }
}
