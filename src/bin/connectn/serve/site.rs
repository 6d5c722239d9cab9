//! The static files.

use std::path::Path;

use anyhow::{Result, ensure};
use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::Response,
};
use tower_http::{compression::CompressionLayer, services::ServeDir};

pub fn router(folder: &Path) -> Result<Router> {
    let has_page = folder.join("index.html").is_file();
    ensure!(
        has_page,
        "{} has no index.html. Build the site with scripts/build, and give --site dist",
        folder.display()
    );
    let files = Router::new().fallback_service(ServeDir::new(folder));
    Ok(files.layer(CompressionLayer::new()).layer(middleware::from_fn(label)))
}

/// A build's folder is named by its hash, so what is in it never changes. All else is checked on each visit.
async fn label(request: Request, next: Next) -> Response {
    let is_hashed = request.uri().path().starts_with("/build-");
    let mut response = next.run(request).await;
    let is_found = response.status().as_u16() < 400;
    let caching = if is_hashed && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
