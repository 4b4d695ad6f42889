//! A private apt state: it needs no root, checks signatures, and leaves the system's state alone.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::error::{At, SetupError};
use super::shell::output_of;
use crate::toolchain::trusted;

const MIRROR_VARIABLE: &str = "BYTELAB_DEBIAN_MIRROR";
const KEYRINGS: [&str; 2] = [
    "/usr/share/keyrings/debian-archive-keyring.gpg",
    "/usr/share/keyrings/debian-archive-keyring.pgp",
];
/// The system's settings still give the proxy, but its hooks and extra indexes are not wanted.
const SETTINGS: &str = r#"
#clear APT::Update;
#clear APT::Architectures;
#clear APT::Default-Release;
#clear Acquire::IndexTargets::deb::DEP-11;
#clear Acquire::IndexTargets::deb::DEP-11-icons;
#clear Acquire::IndexTargets::deb::DEP-11-icons-small;
#clear Acquire::IndexTargets::deb::CNF;
#clear Acquire::IndexTargets::deb::Contents-deb;
Acquire::Languages "none";
Acquire::GzipIndexes "false";
Acquire::ForceHash "SHA256";
APT::Install-Recommends "false";
APT::Sandbox::User "root";
Debug::NoLocking "true";
Dir::Cache::pkgcache "pkgcache.bin";
"#;

/// One `.deb` file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Package {
    pub file: String,
    pub uri: String,
    pub bytes: u64,
    /// From the signed index, as `SHA256:...`.
    pub hash: String,
}

impl Package {
    pub fn name(&self) -> &str {
        self.file.split('_').next().unwrap_or_default()
    }

    /// Reads a line of `apt-get --print-uris`.
    fn parse(line: &str) -> Option<Self> {
        let (uri, rest) = line.strip_prefix('\'')?.rsplit_once("' ")?;
        let [file, bytes, hash] = rest.split(' ').collect::<Vec<_>>()[..] else { return None };
        let package = Self {
            file: file.into(),
            uri: uri.into(),
            bytes: bytes.parse().ok()?,
            hash: hash.into(),
        };
        (!hash.is_empty()).then_some(package)
    }
}

/// The package lists of one release.
#[derive(Clone)]
pub struct Apt {
    options: Vec<OsString>,
}

impl Apt {
    /// Whether this is a system with apt and dpkg.
    pub fn is_here() -> bool {
        cfg!(target_os = "linux")
            && ["apt-get", "dpkg-deb"].iter().all(|name| which::which(name).is_ok())
    }

    /// The system's own release. What is installed already counts as present.
    pub fn system(state: &Path) -> Result<Self, SetupError> {
        let apt = Self::with_state(state)?;
        // One dead third-party source fails the update, though the lists that matter arrive.
        let mut update = apt.command("apt-get");
        let updated = output_of(update.args(["-o", "Acquire::Retries=0", "update"]));
        match updated {
            Err(error) if apt.resolve(&["patchelf".into()]).is_err() => Err(error),
            _ => Ok(apt),
        }
    }

    /// Debian unstable, with nothing counted as present.
    /// `None` if no Debian mirror or key is known.
    pub fn unstable(state: &Path) -> Result<Option<Self>, SetupError> {
        let keyring = KEYRINGS.iter().find(|keyring| Path::new(keyring).exists());
        let (Some(keyring), Some(mirror)) = (keyring, debian_mirror()) else { return Ok(None) };
        let mut apt = Self::with_state(state)?;
        let sources = format!("deb [signed-by={keyring}] {mirror} sid main\n");
        for (option, file, text) in [
            ("Dir::Etc::SourceList", "sources.list", sources.as_str()),
            ("Dir::Etc::Preferences", "preferences", ""),
            ("Dir::State::status", "status", ""),
        ] {
            fs::write(state.join(file), text).at(state)?;
            apt.set(option, state.join(file));
        }
        apt.set("Dir::Etc::SourceParts", state.join("empty"));
        apt.set("Dir::Etc::PreferencesParts", state.join("empty"));
        output_of(apt.command("apt-get").args(["-o", "APT::Update::Error-Mode=any", "update"]))?;
        Ok(Some(apt))
    }

    fn with_state(state: &Path) -> Result<Self, SetupError> {
        for folder in ["lists/partial", "cache/archives/partial", "empty"] {
            fs::create_dir_all(state.join(folder)).at(state)?;
        }
        let settings = state.join("apt.conf");
        fs::write(&settings, SETTINGS).at(&settings)?;
        let mut apt = Self { options: vec!["-qq".into(), "-c".into(), settings.into()] };
        apt.set("Dir::State::Lists", state.join("lists"));
        apt.set("Dir::Cache", state.join("cache"));
        Ok(apt)
    }

    fn set(&mut self, option: &str, path: PathBuf) {
        let mut setting = OsString::from(format!("{option}="));
        setting.push(path);
        self.options.extend(["-o".into(), setting]);
    }

    fn command(&self, program: &str) -> Command {
        let mut command = trusted(program);
        command.args(&self.options);
        command
    }

    /// The names that a package depends on directly.
    pub fn dependencies(&self, name: &str) -> Result<Vec<String>, SetupError> {
        let listing = output_of(self.command("apt-cache").args(["depends", name]))?;
        let names = listing.lines().filter_map(|line| line.trim().strip_prefix("Depends: "));
        Ok(names.filter(|name| !name.starts_with('<')).map(String::from).collect())
    }

    /// These packages and no others.
    pub fn exactly(&self, names: &[String]) -> Result<Vec<Package>, SetupError> {
        self.uris(&["download"], names)
    }

    /// These packages, and whatever they need that is not present.
    pub fn resolve(&self, names: &[String]) -> Result<Vec<Package>, SetupError> {
        self.uris(&["install", "--reinstall", "--yes"], names)
    }

    fn uris(&self, action: &[&str], names: &[String]) -> Result<Vec<Package>, SetupError> {
        // `download` leaves out files that are in the current folder.
        let mut command = self.command("apt-get");
        let listing =
            output_of(command.current_dir("/").arg("--print-uris").args(action).args(names))?;
        let package = |line| {
            Package::parse(line)
                .ok_or_else(|| SetupError::Changed { what: format!("checksum in {line}") })
        };
        listing.lines().filter(|line| line.starts_with('\'')).map(package).collect()
    }

    /// The bytes that the packages take once they are wholly unpacked.
    pub fn unpacked_bytes(&self, packages: &[Package]) -> Result<u64, SetupError> {
        let mut command = self.command("apt-cache");
        command.args(["show", "--no-all-versions"]).args(packages.iter().map(Package::name));
        let records = output_of(&mut command)?;
        let sizes = records.lines().filter_map(|line| line.strip_prefix("Installed-Size: "));
        Ok(sizes.filter_map(|kibibytes| kibibytes.parse::<u64>().ok()).sum::<u64>() * 1024)
    }

    /// A command that downloads a package, or the rest of it, and checks it against the index.
    pub fn download(&self, package: &Package, to: &Path) -> Command {
        let mut command = self.command("/usr/lib/apt/apt-helper");
        command.arg("download-file").arg(&package.uri).arg(to).arg(&package.hash);
        command
    }
}

/// The mirror that the user names, or else the one that the system's own packages come from.
fn debian_mirror() -> Option<String> {
    let targets = |filter: &[&str]| {
        let mut command = trusted("apt-get");
        command.args(["indextargets", "--format", "$(REPO_URI)", "Component: main"]).args(filter);
        output_of(&mut command).unwrap_or_default()
    };
    let named = std::env::var(MIRROR_VARIABLE).ok().filter(|mirror| !mirror.is_empty());
    named.or_else(|| targets(&["Label: Debian"]).lines().next().map(String::from)).or_else(|| {
        // Before the system's first `apt-get update` there are no labels to go by.
        let all = targets(&["--no-release-info"]);
        let is_debian = |uri: &&str| uri.ends_with("/debian/") || uri.ends_with("/debian.list/");
        all.lines().find(is_debian).map(String::from)
    })
}

#[cfg(test)]
mod tests {
    use super::Package;

    #[test]
    fn a_package_without_a_checksum_is_not_accepted() {
        let package =
            Package::parse("'file:/a b/zlib1g.deb' zlib1g_1%3a1.3_amd64.deb 92424 SHA256:7a");
        let package = package.unwrap();
        assert_eq!((package.name(), package.bytes), ("zlib1g", 92424));
        assert_eq!(package.uri, "file:/a b/zlib1g.deb");
        assert_eq!(Package::parse("'file:/zlib1g.deb' zlib1g_1_amd64.deb 92424 "), None);
    }
}
