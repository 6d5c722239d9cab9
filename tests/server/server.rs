//! A server's process, with a folder and a database of its own.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, ExitStatus, Stdio},
};

use tempfile::TempDir;

/// For tests that play as fast as they can.
pub const UNLIMITED: [&str; 3] =
    ["--messages-per-second=100000", "--tables-per-address=100000", "--sockets-per-address=100000"];

/// What outlasts a process: a small site, the log and the address of the database.
pub struct Home {
    pub folder: TempDir,
    pub database: String,
}

impl Home {
    pub fn new() -> Home {
        let folder = TempDir::new().unwrap();
        fs::create_dir_all(folder.path().join("site/build-1")).unwrap();
        fs::write(folder.path().join("site/index.html"), "<title>Connect-n</title>").unwrap();
        fs::write(folder.path().join("site/build-1/table.wasm"), [0; 5000]).unwrap();
        let database = format!("sqlite:{}", folder.path().join("new folder/tables.sqlite").display());
        Home { folder, database }
    }

    pub fn on(database: String) -> Home {
        Home { database, ..Home::new() }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_connectn"));
        command.arg("serve").arg("--site").arg(self.folder.path().join("site"));
        command.env("CONNECT_N_DATABASE", &self.database);
        command
    }

    pub fn start(&self, flags: &[&str]) -> Server {
        let log = File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        let mut command = self.command();
        command.args(["--listen", "127.0.0.1:0"]).args(flags).stdout(Stdio::piped()).stderr(log);
        let mut server = Server { process: command.spawn().unwrap(), address: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        server.address = line.split('/').nth(2).unwrap_or_else(|| panic!("{}", self.log())).into();
        server
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

/// Dropping it is `kill -9`.
pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Server {
    pub fn terminate(mut self) -> ExitStatus {
        Command::new("kill").args(["-TERM", &self.process.id().to_string()]).status().unwrap();
        self.process.wait().unwrap()
    }

    /// The whole response, in lower case.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n")
            .unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).to_lowercase()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
