//! Asks the system about a child process, and stops it with all that it has started.

use super::Limits;
use std::time::Duration;

pub use platform::{cap_reserved_memory, shell, stack, ProcessTree, CANNOT_START};
pub use platform::{may_be_out_of_stack, raw_status, status_from};

pub const IS_LINUX: bool = cfg!(target_os = "linux");
/// There a stack is part of its program. Elsewhere, whoever starts a program sets it.
pub const IS_WINDOWS: bool = cfg!(windows);
/// What Baekjoon tells Node.js that it has.
pub const NODES_STACK: u64 = 64 << 20;

/// What a program and its children have used.
#[derive(Default)]
pub struct Usage {
    /// User and system time.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

/// How much stack Node.js may be told that it has. Past the real size it would crash without a word.
pub fn usable_stack() -> u64 {
    let whole = stack(Limits::default().stack, false);
    (whole - whole / 16).min(NODES_STACK)
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod platform {
    use super::{Limits, Usage, IS_LINUX};
    use std::ffi::{c_int, c_long, c_ulong};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{self, Child, Command, ExitStatus};
    use std::time::Duration;
    use std::{fs, io, thread};

    /// The shell's status when it cannot start a command.
    pub const CANNOT_START: &[i32] = &[126, 127];

    const ANY_CHILD: c_int = -1;
    const WNOHANG: c_int = 1;
    const SIGKILL: c_int = 9;
    const SIGSEGV: c_int = 11;
    const RLIMIT_CPU: c_int = 0;
    const RLIMIT_DATA: c_int = 2;
    const RLIMIT_STACK: c_int = 3;
    /// The unit of the times in /proc.
    const TICK: Duration = Duration::from_millis(10);

    /// `struct rusage`: user and system time as seconds and microseconds, the peak, 13 counters.
    #[repr(C)]
    #[derive(Default)]
    struct Record {
        times: [[c_long; 2]; 2],
        peak: c_long,
        counters: [c_long; 13],
        /// Room for a system whose times are wider.
        room: [c_long; 8],
    }

    extern "C" {
        fn wait4(id: c_int, status: *mut c_int, options: c_int, record: *mut Record) -> c_int;
        fn kill(id: c_int, signal: c_int) -> c_int;
        fn getrlimit(resource: c_int, limits: *mut [c_ulong; 4]) -> c_int;
        fn setrlimit(resource: c_int, limits: *const [c_ulong; 4]) -> c_int;
        #[cfg(target_os = "linux")]
        fn prctl(option: c_int, ...) -> c_int;
    }

    pub fn raw_status(status: ExitStatus) -> i32 {
        status.into_raw()
    }

    pub fn status_from(raw: i32) -> ExitStatus {
        ExitStatus::from_raw(raw)
    }

    pub fn may_be_out_of_stack(status: ExitStatus) -> bool {
        status.signal() == Some(SIGSEGV)
    }

    pub fn shell(line: &str) -> io::Result<Command> {
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").arg(line);
        Ok(shell)
    }

    /// The soft and the hard limit of a resource.
    fn limits_of(resource: c_int) -> Option<[c_ulong; 4]> {
        let mut limits = [0; 4];
        // SAFETY: there is room for a `struct rlimit`, whose two limits are one word each, or two
        // on some 32-bit systems.
        (unsafe { getrlimit(resource, &mut limits) } == 0).then_some(limits)
    }

    /// Sets the soft limit of this process and its children, as near to `wanted` as may be.
    fn set_limit(resource: c_int, wanted: c_ulong) {
        if let Some(mut limits) = limits_of(resource) {
            limits[0] = wanted.min(limits[1]);
            // SAFETY: the pointer is to a `struct rlimit` that `getrlimit` has filled.
            unsafe { setrlimit(resource, &limits) };
        }
    }

    /// The program's arrays and its heap then count in full. The cap is not set in this process.
    pub fn cap_reserved_memory(command: &mut Command, bytes: u64) {
        let cap = move || {
            set_limit(RLIMIT_DATA, bytes as c_ulong);
            Ok(())
        };
        if IS_LINUX {
            // SAFETY: `cap` only makes two system calls. It takes no lock, and allocates nothing.
            unsafe { command.pre_exec(cap) };
        }
    }

    /// How much a program gets of the `wanted` bytes.
    pub fn stack(wanted: u64, _has_own: bool) -> u64 {
        limits_of(RLIMIT_STACK).map_or(wanted, |limits| wanted.min(limits[1] as _))
    }

    /// A program and all that it starts. The process that owns this may have no other children.
    pub struct ProcessTree {
        pub child: Child,
        /// Of the processes that have ended and been waited for.
        ended: Usage,
    }

    impl ProcessTree {
        pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
            set_limit(RLIMIT_STACK, limits.stack as c_ulong);
            if !IS_LINUX {
                // Nothing tells the time of a running program there, but the system can stop it.
                set_limit(RLIMIT_CPU, limits.time.as_secs() as c_ulong + 1);
            }
            // SAFETY: PR_SET_CHILD_SUBREAPER takes one integer. Orphans then become our children.
            #[cfg(target_os = "linux")]
            unsafe {
                prctl(36, 1 as c_ulong);
            }
            let child = command.process_group(0).spawn()?;
            let ended = Usage::default();
            Ok(Self { child, ended })
        }

        pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            self.reap(self.child.id() as c_int)
        }

        fn reap(&mut self, id: c_int) -> io::Result<Option<ExitStatus>> {
            let (mut status, mut record) = (0, Record::default());
            // SAFETY: both pointers are to live values, and `Record` is no smaller than `rusage`.
            match unsafe { wait4(id, &mut status, WNOHANG, &mut record) } {
                -1 => Err(io::Error::last_os_error()),
                0 => Ok(None),
                _ => {
                    // On macOS the microseconds fill only half of their word.
                    for [seconds, microseconds] in record.times {
                        self.ended.time +=
                            Duration::new(seconds as u64, microseconds as u32 * 1000);
                    }
                    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
                    self.ended.memory = self.ended.memory.max(record.peak as u64 * unit);
                    Ok(Some(ExitStatus::from_raw(status)))
                }
            }
        }

        /// So far, which only Linux tells. The memory is what the largest process holds now, or
        /// all of them together if that is more without the files that they share.
        pub fn usage(&self) -> Usage {
            if !IS_LINUX {
                return Usage::default();
            }
            let (mut ticks, mut largest, mut together) = (0, 0, 0);
            for id in descendants() {
                let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
                let bytes = |field: &str| {
                    let kilobytes = status.split_once(field)?.1.split_whitespace().next()?;
                    Some(kilobytes.parse::<u64>().ok()? << 10)
                };
                largest = largest.max(bytes("VmRSS:").unwrap_or(0));
                together += bytes("RssAnon:").unwrap_or(0);
                // Its own user and system time, and those of the children that it has waited for.
                let stat = stat(&format!("/proc/{id}"));
                let times = stat.split(' ').skip(11).take(4);
                ticks += times.flat_map(str::parse::<u32>).sum::<u32>();
            }
            Usage {
                time: TICK * ticks,
                memory: largest.max(together),
            }
        }

        /// Whether any thread is running or ready to, which only Linux tells.
        pub fn wants_a_core(&self) -> bool {
            let mut all = descendants().into_iter().flat_map(threads);
            all.any(|thread| stat(&thread).starts_with('R'))
        }

        /// Stops every process, and returns what they have used.
        pub fn stop(mut self) -> Usage {
            // Some programs, such as `timeout`, leave the group. They are found by their parents.
            // Only on Linux do orphans come to us.
            let may_have_strays = IS_LINUX || self.ended.memory == 0;
            let mut ids = if may_have_strays {
                descendants()
            } else {
                Vec::new()
            };
            ids.push(-(self.child.id() as c_int));
            for _ in 0..1000 {
                for id in ids {
                    // SAFETY: `kill` takes no pointer. Each id is of a process or group of ours.
                    unsafe { kill(id, SIGKILL) };
                }
                match self.reap(ANY_CHILD) {
                    Ok(Some(_)) => {}
                    Ok(None) => thread::sleep(Duration::from_millis(2)),
                    Err(_) => break, // none is left
                }
                ids = descendants();
            }
            self.ended
        }
    }

    /// The fields of a `stat` file from the state on, which follows the name in brackets.
    fn stat(folder: &str) -> String {
        let stat = fs::read(format!("{folder}/stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        stat.rsplit(") ").next().unwrap_or_default().to_string()
    }

    /// The folder of each thread of a process.
    fn threads(id: c_int) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(format!("/proc/{id}/task"))
            .into_iter()
            .flatten();
        entries
            .flatten()
            .map(|entry| entry.path().to_string_lossy().into())
    }

    fn descendants() -> Vec<c_int> {
        let (mut found, mut done) = (children(process::id() as c_int), 0);
        while let Some(&parent) = found.get(done) {
            found.extend(children(parent));
            done += 1;
        }
        found
    }

    fn children(parent: c_int) -> Vec<c_int> {
        let ids: String = if IS_LINUX {
            let list = |thread: String| fs::read_to_string(thread + "/children");
            threads(parent).flat_map(list).collect()
        } else {
            let pgrep = Command::new("pgrep")
                .args(["-P", &parent.to_string()])
                .output();
            String::from_utf8_lossy(&pgrep.map(|pgrep| pgrep.stdout).unwrap_or_default()).into()
        };
        ids.split_whitespace().flat_map(str::parse).collect()
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
mod platform {
    use super::{Limits, Usage};
    use std::os::windows::io::{AsRawHandle, RawHandle};
    use std::os::windows::process::{CommandExt, ExitStatusExt};
    use std::path::PathBuf;
    use std::process::{Child, Command, ExitStatus};
    use std::time::{Duration, Instant};
    use std::{env, io, mem, ptr};

    /// Such is the status of the `python` that only offers to install Python.
    pub const CANNOT_START: &[i32] = &[9009];

    const COMMANDS_OF_CMD: &str =
        "call cd copy del dir echo echo. exit for if pushd set start type";
    const STACK_OVERFLOW: u32 = 0xc000_00fd;
    const CREATE_SUSPENDED: u32 = 4;
    const BASIC_ACCOUNTING: i32 = 1;
    const PROCESS_ID_LIST: i32 = 3;
    const QUERY_LIMITED_INFORMATION: u32 = 0x1000;

    /// `PROCESS_MEMORY_COUNTERS`: two counts, the peak working set, and seven more sizes.
    #[repr(C)]
    #[derive(Default)]
    struct Counters([u32; 2], usize, [usize; 7]);

    /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, in a 64-bit system's words: the counts, and then the ids.
    type Members = [u64; 32];

    #[link(name = "kernel32")]
    extern "system" {
        fn CreateJobObjectW(attributes: *const u8, name: *const u16) -> RawHandle;
        fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
        fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
        fn QueryInformationJobObject(
            job: RawHandle,
            kind: i32,
            record: *mut u8,
            size: u32,
            filled: *mut u32,
        ) -> i32;
        fn OpenProcess(access: u32, is_inherited: i32, id: u32) -> RawHandle;
        fn CloseHandle(handle: RawHandle) -> i32;
        fn K32GetProcessMemoryInfo(process: RawHandle, counters: *mut Counters, size: u32) -> i32;
    }

    #[link(name = "ntdll")]
    extern "system" {
        fn NtResumeProcess(process: RawHandle) -> i32;
    }

    pub fn raw_status(status: ExitStatus) -> i32 {
        status.code().expect("Windows has no signals")
    }

    pub fn status_from(raw: i32) -> ExitStatus {
        ExitStatus::from_raw(raw as u32)
    }

    pub fn may_be_out_of_stack(status: ExitStatus) -> bool {
        status == ExitStatus::from_raw(STACK_OVERFLOW)
    }

    /// The status of `cmd` does not tell a command that it cannot find, so the first is looked for.
    pub fn shell(line: &str) -> io::Result<Command> {
        let first = match line.strip_prefix('"') {
            Some(rest) => rest.split('"').next(),
            None => line.split([' ', '<', '>', '|', '&', '(', '@', '%']).next(),
        };
        let first = first.unwrap_or_default().to_lowercase();
        let [path, ends] = ["PATH", "PATHEXT"].map(|name| env::var(name).unwrap_or_default());
        let is_in = |folder: PathBuf| {
            format!(";{ends}")
                .split(';')
                .any(|end| folder.join(format!("{first}{end}")).is_file())
        };
        let is_own = first.is_empty() || COMMANDS_OF_CMD.split(' ').any(|own| own == first);
        if first.starts_with("./") || !is_own && !env::split_paths(&format!(";{path}")).any(is_in) {
            return Err(io::Error::other(
                r"cmd cannot find this program. For a program in this folder, write .\name",
            ));
        }
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{line}\""));
        Ok(shell)
    }

    /// Windows has no such cap here.
    pub fn cap_reserved_memory(_command: &mut Command, _bytes: u64) {}

    /// How much a program gets of the `wanted` bytes. It has 1 MB unless it asks for its own, and
    /// Python's threads can have no more than this.
    pub fn stack(wanted: u64, has_own: bool) -> u64 {
        wanted.min(if has_own { 255 << 20 } else { 1 << 20 })
    }

    /// A program and all that it starts, which a job holds together.
    pub struct ProcessTree {
        pub child: Child,
        job: RawHandle,
        start: Instant,
        /// The least that it has used, for when it ends before it is looked at.
        first_peak: u64,
    }

    impl ProcessTree {
        /// The program waits until it is in the job, so that no child of its can start outside.
        pub fn spawn(command: &mut Command, _limits: Limits) -> io::Result<Self> {
            // SAFETY: both pointers may be null.
            let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
            let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
            let process = child.as_raw_handle();
            let (first_peak, start) = (peak_of(process).unwrap_or(0), Instant::now());
            // SAFETY: the child's handle is open, and a null job only makes the first call fail.
            if unsafe {
                AssignProcessToJobObject(job, process) == 0 || NtResumeProcess(process) != 0
            } {
                let error = io::Error::last_os_error();
                return child.kill().and(Err(error));
            }
            Ok(Self {
                child,
                job,
                start,
                first_peak,
            })
        }

        pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            self.child.try_wait()
        }

        /// The job's record of that `kind`, which is plain numbers.
        fn query<Record: Default>(&self, kind: i32) -> Option<Record> {
            let (mut record, size) = (Record::default(), mem::size_of::<Record>() as u32);
            let place = ptr::addr_of_mut!(record).cast();
            // SAFETY: `record` has the size that is given, and the last pointer may be null.
            let status =
                unsafe { QueryInformationJobObject(self.job, kind, place, size, ptr::null_mut()) };
            (status != 0).then_some(record)
        }

        /// The time is the clock's where the system tells no CPU time. The memory is the peak of
        /// the program, or of a process that it is running now.
        pub fn usage(&self) -> Usage {
            // User and system time come first, in units of 100 ns.
            let time = match self.query::<[u64; 6]>(BASIC_ACCOUNTING) {
                None | Some([0, 0, ..]) => self.start.elapsed(),
                Some([user, system, ..]) => Duration::from_nanos(100 * (user + system)),
            };
            let mut memory = peak_of(self.child.as_raw_handle()).unwrap_or(self.first_peak);
            let members: Members = self.query(PROCESS_ID_LIST).unwrap_or_default();
            for &id in members[1..].iter().take_while(|&&id| id != 0) {
                // SAFETY: the call takes no pointer.
                let process = unsafe { OpenProcess(QUERY_LIMITED_INFORMATION, 0, id as u32) };
                memory = peak_of(process).map_or(memory, |peak| peak.max(memory));
                // SAFETY: the handle is ours, or null, which only makes the call fail.
                unsafe { CloseHandle(process) };
            }
            Usage { time, memory }
        }

        pub fn wants_a_core(&self) -> bool {
            false
        }

        pub fn stop(mut self) -> Usage {
            let usage = self.usage();
            // SAFETY: the call takes no pointer but the job's handle.
            unsafe { TerminateJobObject(self.job, 1) };
            // Until it has ended, its folder cannot be removed.
            let _ = self.child.kill().and_then(|()| self.child.wait());
            usage
        }
    }

    fn peak_of(process: RawHandle) -> Option<u64> {
        let mut counters = Counters::default();
        let size = mem::size_of::<Counters>() as u32;
        // SAFETY: `counters` has the size that is given, and a null handle only makes the call fail.
        unsafe { K32GetProcessMemoryInfo(process, &mut counters, size) };
        Some(counters.1 as u64).filter(|&peak| peak > 0)
    }
}
