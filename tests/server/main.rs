//! `connectn serve`, as a real process on loopback. What needs PostgreSQL is ignored, and run by `scripts/test`.
#![cfg(all(unix, feature = "server"))]

mod player;
mod postgres;
mod server;

mod crashes;
mod limits;
mod measure;
mod running;
mod samples;
mod tables;
