//! 0/1/2 matrices: nested lists from code, bare rows, CSV and TSV.

use super::{
    Format, Problem, Record,
    assume::Assumer,
    text::{Line, SEPARATORS, WRAPPERS, excerpt, is_padding, join},
};
use crate::rules::{MAX_CELLS, MatrixError, Position};

const MAX_DEPTH: usize = 16;

type Row<'a> = Vec<&'a str>;

/// The digit in a field, which a spreadsheet or NumPy may have written as `1.0` or `1.00e+00`.
pub fn value(field: &str) -> Option<u8> {
    let (number, exponent) = field.split_once(['e', 'E']).unwrap_or((field, "0"));
    let (digit, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let zeros = |digits: &str| digits.bytes().all(|byte| byte == b'0');
    let is_whole =
        digit.len() == 1 && zeros(fraction) && !exponent.is_empty() && zeros(exponent.trim_start_matches(['+', '-']));
    digit.parse().ok().filter(|_| is_whole)
}

fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let starts = |&at: &usize| bytes[at] == b'#' || bytes[at..].starts_with(b"//");
    &line[..(0..bytes.len()).find(starts).unwrap_or(bytes.len())]
}

/// The fields of a row. Blank ones stay, except at the end.
fn fields(text: &str) -> Row<'_> {
    let trim = |field| {
        str::trim_matches(field, |character| character == ' ' || character == '\t' || WRAPPERS.contains(&character))
    };
    let text = text.trim_end_matches(is_padding);
    let separator = [';', '|', ',', '\t'].into_iter().find(|&separator| text.contains(separator));
    // A row this long is refused whatever the rest holds.
    let mut row: Row = match separator {
        Some(separator) => text.split(separator).map(trim).take(MAX_CELLS).collect(),
        None => Line { number: 0, text }.words().take(MAX_CELLS).collect(),
    };
    if row.iter().any(|field| field.contains(SEPARATORS) && value(field).is_none()) {
        row = Line { number: 0, text }.words().take(MAX_CELLS).collect();
    }
    if let [packed] = row[..]
        && packed.bytes().all(|byte| byte.is_ascii_digit())
    {
        row = (0..packed.len().min(MAX_CELLS)).map(|at| &packed[at..=at]).collect();
    }
    row
}

/// One row a line, less any margin of blank columns and any header that numbers the columns.
pub fn bare_rows<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> =
        lines.iter().map(|line| fields(without_comment(line.text))).filter(|row| !row.is_empty()).collect();
    let margin = rows.iter().map(|row| row.iter().take_while(|field| field.is_empty()).count()).min().unwrap_or(0);
    rows.iter_mut().for_each(|row| drop(row.drain(..margin)));
    let counts_from = |start: usize, row: &Row| {
        row.len() > 3 && (start..).zip(row).all(|(number, field)| field.parse() == Ok(number))
    };
    if rows.len() > 2 && (counts_from(0, &rows[0]) || counts_from(1, &rows[0])) {
        rows.remove(0);
    }
    rows
}

/// The rows of lists nested in a list, as code writes them; `None` if the text is not like that.
pub fn listed_rows(text: &str) -> Result<Option<Vec<Row<'_>>>, Problem> {
    let (mut rows, mut depth, mut open, mut nested, mut stray) = (Vec::new(), 0_usize, None, false, None);
    let mut offset = 0;
    for (number, whole) in (1..).zip(text.split('\n')) {
        let line = Line { number, text: whole };
        for (at, byte) in without_comment(whole).bytes().enumerate() {
            match byte {
                b'[' | b'{' | b'(' if depth == MAX_DEPTH => {
                    return Err(line.error(Problem::ReadLineTooDeep));
                }
                b'[' | b'{' | b'(' => {
                    // Digits just inside an outer list belong to no row.
                    if open.is_some_and(|start: usize| {
                        text[start..offset + at]
                            .split('\n')
                            .any(|part| without_comment(part).contains(|c: char| c.is_ascii_digit()))
                    }) {
                        stray = stray.or(Some(line));
                    }
                    (depth, open) = (depth + 1, Some(offset + at + 1));
                }
                b']' | b'}' | b')' => {
                    if let Some(start) = open.take()
                        && depth > 1
                        && rows.len() <= MAX_CELLS
                    {
                        nested = true;
                        rows.push(
                            text[start..offset + at]
                                .split('\n')
                                .flat_map(|part| fields(without_comment(part)))
                                .take(MAX_CELLS)
                                .collect::<Row>(),
                        );
                    }
                    depth = depth.saturating_sub(1);
                }
                // What came before was a declaration, such as `let board: [[u8; 3]; 3] =`.
                b'=' if depth == 0 && rows.len() < 2 => {
                    (nested, stray) = (false, None);
                    rows.clear();
                }
                b'0'..=b'9'
                    if open.is_none()
                        && depth > 0
                        && whole[..at].bytes().next_back().is_none_or(|before| !before.is_ascii_alphanumeric()) =>
                {
                    stray = stray.or(Some(line))
                }
                _ => {}
            }
        }
        offset += whole.len() + 1;
    }
    if !nested || !rows.iter().flatten().any(|field| value(field).is_some()) {
        return Ok(None);
    }
    if depth > 0 {
        return Err(Problem::ReadMatrixCutOff);
    }
    stray.map_or(Ok(Some(rows)), |line| Err(line.error(Problem::ReadLineStrayNumber)))
}

pub fn read(rows: &[Row], assumer: &mut Assumer) -> Result<Record, Problem> {
    assumer.format = Format::Matrix;
    let mut values = Vec::new();
    for (row, fields) in (1..).zip(rows) {
        let cell = |(column, field): (usize, &&str)| {
            value(field).ok_or_else(|| MatrixError::Value { row, column, value: excerpt(field) })
        };
        values.push((1..).zip(fields).map(cell).collect::<Result<Vec<u8>, _>>()?);
    }
    let rules = assumer.sized(Position::matrix_width(&values)?, values.len())?;
    Ok(Record::starting_from(Position::from_matrix(&values, rules)?))
}

pub fn write_lists(position: &Position) -> String {
    let rows = position.to_matrix().into_iter().map(|row| format!("  [{}]", join(row, ", ")));
    format!("[\n{}\n]\n", join(rows, ",\n"))
}

/// `None` for the narrowest boards, whose bare rows would read back as a list of columns.
pub fn write_csv(position: &Position) -> Option<String> {
    let rows = position.to_matrix().into_iter().map(|row| join(row, ",") + "\r\n");
    (position.rules().height() > 1 && position.rules().width() > 2).then(|| join(rows, ""))
}
