//! Starts a program so that it can be stopped with all its children, on each kind of system.

use std::io;
use std::process::{Child, Command};

pub use platform::shell;

/// A program and all that it starts. Dropping this stops them.
pub struct ProcessTree {
    pub child: Child,
    #[cfg(unix)]
    guard: Child,
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.stop_descendants();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
mod platform {
    use super::{io, Command, ProcessTree};
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    pub fn shell(line: &str) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").arg(line);
        shell
    }

    impl ProcessTree {
        /// The program joins the process group of a guard, which kills that group once its stdin
        /// closes. That also happens when the judge itself is killed, as by Ctrl-C.
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            let mut guard = shell("read end; kill -s KILL 0");
            guard.stdin(Stdio::piped()).process_group(0);
            let guard = guard.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
            let child = command.process_group(guard.id() as i32).spawn()?;
            Ok(Self { child, guard })
        }

        pub(super) fn stop_descendants(&mut self) {
            // Some programs, such as `timeout`, leave the group. They are found by their parents.
            if let Ok(None) = self.child.try_wait() {
                let ids = with_descendants(self.child.id()).join(" ");
                let _ = shell(&format!("kill -s KILL {ids}")).output();
            }
            let _ = self.guard.wait(); // closes its stdin first
        }
    }

    fn with_descendants(ancestor: u32) -> Vec<String> {
        let table = shell("ps -A -o pid= -o ppid=").output();
        let table = table.map(|ps| ps.stdout).unwrap_or_default();
        let table = String::from_utf8_lossy(&table);
        let table: Vec<&str> = table.split_whitespace().collect();
        let mut found = vec![ancestor.to_string()];
        let mut done = 0;
        while let Some(parent) = found.get(done).cloned() {
            let children = table.chunks_exact(2).filter(|row| row[1] == parent);
            found.extend(children.map(|row| row[0].to_string()));
            done += 1;
        }
        found
    }
}

#[cfg(windows)]
mod platform {
    use super::{io, Command, ProcessTree};
    use std::os::windows::process::CommandExt;

    pub fn shell(line: &str) -> Command {
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{line}\""));
        shell
    }

    impl ProcessTree {
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            command.spawn().map(|child| Self { child })
        }

        pub(super) fn stop_descendants(&mut self) {
            if let Ok(None) = self.child.try_wait() {
                let _ = shell(&format!("taskkill /T /F /PID {}", self.child.id())).output();
            }
        }
    }
}
