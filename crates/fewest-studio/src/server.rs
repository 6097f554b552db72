//! The listening socket, and the server's life from start to stop.

use std::{
    env,
    io::{self, ErrorKind},
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    sync::{Arc, mpsc::Receiver},
    thread,
};

use axum::{middleware, serve::ListenerExt};
use fewest_judge::{Cancel, Judge};
use tokio::{runtime, sync::oneshot};

use crate::{
    PageMissing, api, assets,
    exercises::{Exercises, LoadError},
    guard::{self, Guard},
    page,
    problem::Problem,
    work::Folder,
};

/// The port that the studio uses unless told otherwise.
///
/// Bookmarks and open tabs name the port, so the studio never moves to another by itself.
pub const DEFAULT_PORT: u16 = 7909;

/// Why the studio could not start or go on. Each message says what to do.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The binary was built without npm.
    #[error(transparent)]
    PageMissing(#[from] PageMissing),
    /// Another program is listening on this port.
    #[error(
        "port {0} is in use\n\
         If a studio is already running there, open the address that it printed. Otherwise free \
         the port, or choose another with --port."
    )]
    PortTaken(u16),
    /// The operating system refused the socket for another reason.
    #[error("cannot listen on port {0}: {1}\nChoose another with --port.")]
    Listen(u16, #[source] io::Error),
    /// The folder given to [`Studio::keep_work_in`] cannot be made or written to.
    #[error("cannot keep work in {0}: {1}\nChoose another folder with --data.")]
    DataFolder(PathBuf, #[source] io::Error),
}

/// The practice site, listening on the loopback interface.
///
/// Whoever holds its [`address`](Self::address) can have its judge run code.
///
/// ```
/// use std::sync::mpsc;
/// use fewest_judge::{Judge, Machine};
/// use fewest_studio::{Error, Studio};
///
/// let studio = match Studio::bind(0, Judge::new(Machine::new())) {
///     Err(Error::PageMissing(_)) => return Ok(()),
///     outcome => outcome?,
/// };
/// assert!(studio.address().starts_with("http://127.0.0.1:"));
///
/// let (stop, stopped) = mpsc::channel();
/// stop.send(())?;
/// studio.serve_until(stopped)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Studio {
    listener: TcpListener,
    port: u16,
    guard: Arc<Guard>,
    /// `None` for a user who has no home folder.
    folder: Option<Folder>,
    exercises: Exercises,
}

impl Studio {
    /// Listens on `port` of 127.0.0.1, or on any free port if it is 0, with a new random token.
    /// Work is kept in `fewest` in the user's data folder, which is made when it is first needed.
    ///
    /// # Errors
    ///
    /// Fails if the port cannot be had, or if the binary was built without the page.
    pub fn bind(port: u16, judge: Judge) -> Result<Self, Error> {
        assets::site("index.html").ok_or(PageMissing)?;
        let explain = |error: io::Error| match error.kind() {
            ErrorKind::AddrInUse => Error::PortTaken(port),
            _ => Error::Listen(port, error),
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(explain)?;
        listener.set_nonblocking(true).map_err(explain)?;
        let port = listener.local_addr().map_err(explain)?.port();
        let guard = Arc::new(Guard::new(port));
        Ok(Self {
            listener,
            port,
            guard,
            folder: dirs::data_dir().map(|data| Folder::new(&data.join("fewest"))),
            exercises: Exercises::new(judge),
        })
    }

    /// Keeps drafts, submissions and the learner's own inputs under `data`, in place of the user's
    /// data folder. Several studios may share one folder.
    ///
    /// # Errors
    ///
    /// Fails if the folder cannot be made or written to.
    pub fn keep_work_in(self, data: impl Into<PathBuf>) -> Result<Self, Error> {
        let data = data.into();
        let folder = Folder::create(&data).map_err(|error| Error::DataFolder(data, error))?;
        Ok(Self {
            folder: Some(folder),
            ..self
        })
    }

    /// Also serves the exercise in `folder`, or else those in the folders directly inside it.
    /// Each goes by its folder's name. Call it again to add more.
    ///
    /// # Errors
    ///
    /// Fails if there is no exercise there, if one cannot be loaded or its name is taken, or if
    /// `cancel` is used while a model runs.
    pub fn add_exercises(
        mut self,
        folder: impl AsRef<Path>,
        cancel: &Cancel,
    ) -> Result<Self, LoadError> {
        self.exercises.load(folder.as_ref(), cancel)?;
        Ok(self)
    }

    /// The address to open in a browser, token included.
    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// Writes a page that leads a browser to the [`address`](Self::address), and returns its path.
    ///
    /// Start a browser with this path, since other users of the machine can list a command line.
    /// Only this user can read the file. It goes once a browser has arrived, or with the studio.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be written. On Linux it is put in the home folder, and elsewhere
    /// in the folder for temporary files.
    pub fn launch_page(&self) -> io::Result<PathBuf> {
        // Ubuntu's browsers are snaps, which see neither /tmp nor the hidden files of the home.
        let folder = if cfg!(target_os = "linux") {
            dirs::home_dir().ok_or(ErrorKind::NotFound)?
        } else {
            env::temp_dir()
        };
        self.guard.write_launch_page(&folder)
    }

    /// Serves on this thread until `stop` receives or loses its sender. Then it cancels the running
    /// checks, and returns once their processes and files are gone.
    ///
    /// # Errors
    ///
    /// Fails if the operating system cannot watch the socket.
    ///
    /// # Panics
    ///
    /// Panics if called from inside an asynchronous runtime.
    pub fn serve_until(self, stop: Receiver<()>) -> Result<(), Error> {
        let app = page::routes()
            .nest(
                "/api",
                api::routes(&self.guard, self.folder, self.exercises),
            )
            .fallback(Problem::not_found)
            .layer(middleware::from_fn_with_state(self.guard, guard::admit));

        let (notify, stopped) = oneshot::channel();
        thread::spawn(move || notify.send(stop.recv()));
        let serve = async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?
                // A progress line is short, and should not wait for another.
                .tap_io(|connection| drop(connection.set_nodelay(true)));
            tokio::select! {
                outcome = axum::serve(listener, app) => outcome,
                _ = stopped => Ok(()),
            }
        };
        // Dropping the runtime drops each response, which cancels its check, and then waits for the
        // threads that the checks run on.
        runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .and_then(|runtime| runtime.block_on(serve))
            .map_err(|error| Error::Listen(self.port, error))
    }
}
