//! A real PostgreSQL on a free port, from the programs in `POSTGRES_BIN`.

use std::{
    env, fs,
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::Path,
    process::{Command, Output},
};

use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    folder: TempDir,
    is_root: bool,
    port: u16,
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Postgres {
    pub fn new() -> Postgres {
        let folder = TempDir::new().unwrap();
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        if is_root {
            chown(&folder, Some(NOBODY), None).unwrap();
        }
        let postgres = Postgres { folder, is_root, port: free_port() };
        postgres.must("initdb", &["--auth=trust", "--username=test", "--no-sync", "--no-locale", "--encoding=UTF8"]);
        postgres.start();
        postgres
    }

    pub fn address(&self) -> String {
        format!("postgres://test@127.0.0.1:{}/postgres", self.port)
    }

    pub fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port);
        self.must("pg_ctl", &["start", "--log=log", "-o", &options]);
    }

    /// Stops it as a crash would.
    pub fn stop(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    /// The id of the process whose children the others are.
    pub fn process(&self) -> u32 {
        let text = fs::read_to_string(self.folder.path().join("data/postmaster.pid")).unwrap();
        text.lines().next().unwrap().parse().unwrap()
    }

    fn must(&self, program: &str, arguments: &[&str]) {
        let output = self.run(program, arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Output {
        let programs = env::var("POSTGRES_BIN").expect("POSTGRES_BIN should name the folder that has initdb");
        let mut command = Command::new(Path::new(&programs).join(program));
        if self.is_root {
            command.uid(NOBODY);
        }
        command.current_dir(&self.folder).env("PGDATA", "data").args(arguments).output().unwrap()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}
