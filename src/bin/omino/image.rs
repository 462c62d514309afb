//! `--image`: a file that is checked before the work, and written whole after it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use omino::picture::{Animation, Scene, Sheet};
use omino::{Control, Size};
use tempfile::NamedTempFile;

use crate::Outcome;
use crate::failure::{self, Failure};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Svg,
    Png,
    Gif,
}

/// The picture that the user asked for, and what the job has put in it.
pub struct Image {
    path: PathBuf,
    format: Format,
    sheet: Sheet,
    animation: Option<Animation>,
}

impl Image {
    /// Fails if it is plain already that the file cannot be made. Leaves nothing on the disk.
    pub fn new(path: &Path, job_animates: bool) -> Outcome<Self> {
        let ending = path.extension().map(|ending| ending.to_ascii_lowercase());
        let format = match ending.as_ref().and_then(|ending| ending.to_str()) {
            Some("svg") => Format::Svg,
            Some("png") => Format::Png,
            Some("gif") if job_animates => Format::Gif,
            Some("gif") => {
                let message = "only tilt and drop make a GIF";
                return Err(Failure::invalid(message, "end the name in .svg or .png"));
            }
            _ => {
                return Err(Failure::invalid(
                    format!("cannot tell what kind of picture {} is to be", path.display()),
                    "end the name in .svg or .png, or in .gif to animate tilt and drop",
                ));
            }
        };
        draft(path).map_err(|cause| unwritable(path, &cause))?;
        Ok(Self { path: path.to_owned(), format, sheet: Sheet::new(), animation: None })
    }

    pub fn is_animated(&self) -> bool {
        self.format == Format::Gif
    }

    pub fn check_room(&self, size: Size, grids: u128) -> Outcome<()> {
        Ok(match self.format {
            Format::Gif => Animation::check_gif(size),
            Format::Svg | Format::Png => self.sheet.check_room(size, grids),
        }?)
    }

    pub fn add(&mut self, scene: Scene) -> Outcome<()> {
        Ok(self.sheet.push(scene)?)
    }

    pub fn animate(&mut self, animation: Animation) {
        self.animation = Some(animation);
    }

    /// Writes the file, if there is anything to show.
    pub fn save(self, control: &Control) -> Outcome<()> {
        let bytes = match self.format {
            Format::Gif => self.animation.map(|animation| animation.to_gif(control)).transpose()?,
            _ if self.sheet.is_empty() => None,
            Format::Svg => Some(self.sheet.to_svg(control)?.into_bytes()),
            Format::Png => Some(self.sheet.to_png(control)?),
        };
        let Some(bytes) = bytes else {
            let name = self.path.display();
            failure::note(&format!("there is nothing to draw, so {name} was not written"));
            return Ok(());
        };
        replace(&self.path, &bytes).map_err(|cause| unwritable(&self.path, &cause))
    }
}

/// Puts a complete file in the place of `path`, in one step.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (mut draft, target) = draft(path)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// An empty file that can take the place of `path`, and that place with its links followed.
fn draft(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let (target, permissions) = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(old) => {
            // A rename would also replace a file that may not be written.
            File::options().append(true).open(path)?;
            (fs::canonicalize(path)?, Some(old.permissions()))
        }
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(cause) => return Err(cause),
    };
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new().prefix(".omino-").make_in(folder, |name| {
        // Unlike a usual temporary file, this one gets the permissions of any new file.
        File::create_new(name)
    })?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    Ok((draft, target))
}

fn unwritable(path: &Path, cause: &io::Error) -> Failure {
    let message = format!("cannot write {}: {cause}", path.display());
    Failure::invalid(message, "name a file in a folder that exists and may be written")
}
