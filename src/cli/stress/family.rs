//! A child process together with all that it starts, so that they can be ended as one.

pub(super) use platform::Family;

impl Drop for Family {
    fn drop(&mut self) {
        _ = self.end();
    }
}

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, ExitStatus};

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

    /// A process group. Its leader is reaped last, so that its number cannot pass to a stranger.
    pub struct Family {
        leader: Child,
        is_ended: bool,
    }

    impl Family {
        pub fn spawn(mut command: Command) -> io::Result<Self> {
            Ok(Self { leader: command.process_group(0).spawn()?, is_ended: false })
        }

        pub fn leader_has_exited(&mut self) -> io::Result<bool> {
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            Ok(waitid(WaitId::Pid(Pid::from_child(&self.leader)), peek)?.is_some())
        }

        /// Kills what is left, and says how the leader ended.
        pub fn end(&mut self) -> io::Result<ExitStatus> {
            if !std::mem::replace(&mut self.is_ended, true) {
                // These fail where no one is left, or where the leader alone has left the group.
                _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
                _ = self.leader.kill();
            }
            self.leader.wait()
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::process::{Command, ExitStatus};

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

    /// A job object.
    pub struct Family(Box<dyn ChildWrapper>);

    impl Family {
        pub fn spawn(command: Command) -> io::Result<Self> {
            CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
        }

        pub fn leader_has_exited(&mut self) -> io::Result<bool> {
            Ok(self.0.inner_mut().try_wait()?.is_some())
        }

        /// Kills what is left, and says how the leader ended.
        pub fn end(&mut self) -> io::Result<ExitStatus> {
            self.0.start_kill()?;
            self.0.wait()
        }
    }
}
