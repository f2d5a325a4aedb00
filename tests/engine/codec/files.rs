//! Saving to paths, and mapping them.

use super::*;
use std::fs;

/// A new, empty folder.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn save(path: &Path, arrays: &Named) -> Result<()> {
    codec::save(path, Format::for_path(path)?, arrays, &SaveOptions { skip_sync: true, ..SaveOptions::default() })
}

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    let path = folder("failed").join("weights.npz");
    let mut arrays = named(&noise(DType::Float, 50_000));
    save(&path, &arrays).unwrap();
    let old = fs::read(&path).unwrap();
    arrays.push(("b".into(), Stored::Plain(sample(DType::Bfloat16, "c"))));
    assert_refused(save(&path, &arrays), &["weights.npz", "array \"b\"", "BFLOAT16"]);
    assert!(fs::read(&path).unwrap() == old);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    assert_refused(save(&path.with_extension("h5"), &arrays), &["weights.h5", ".npy, .npz"]);
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder("links");
    let (target, link) = (folder.join("target.npy"), folder.join("link.npy"));
    fs::write(&target, "old").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("target.npy", &link).unwrap();
    save(&link, &named(&sample(DType::Int, "c"))).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o600);
    assert_same(&load(&fs::read(&target).unwrap()).unwrap(), &sample(DType::Int, "c"), "the target");
}

#[test]
fn mapped_arrays_are_read_only_and_aligned() {
    let folder = folder("mapped");
    let odd = |&dtype: &DType| (dtype.to_string(), Stored::Plain(noise(dtype, 3)));
    let mixed: Named = DType::ALL.iter().rev().map(odd).collect();
    for (file, arrays) in [("a.safetensors", &mixed), ("a.npy", &named(&sample(DType::Half, "f")))] {
        save(&folder.join(file), arrays).unwrap();
        let mapped = codec::map(&folder.join(file), Wanted::All).unwrap().arrays;
        assert_eq!(mapped.len(), arrays.len());
        for ((_, found), (name, expected)) in mapped.iter().zip(arrays) {
            assert_same(&found.to_plain().unwrap(), &expected.to_plain().unwrap(), name);
            assert_refused(found.to_plain().unwrap().check_writable(), &["read-only"]);
        }
    }
    let bytes = fs::read(folder.join("a.npy")).unwrap();
    fs::write(folder.join("short.npy"), &bytes[..bytes.len() - 1]).unwrap();
    assert_refused(codec::map(&folder.join("short.npy"), Wanted::All), &["short.npy", "cut short"]);
    save(&folder.join("a.tadpole"), &mixed).unwrap();
    assert_refused(codec::map(&folder.join("a.tadpole"), Wanted::All), &["Use load"]);
}

/// The zip library writes to the process's own stderr, so the saves run in a child process.
#[test]
fn a_zip_file_that_fails_prints_nothing() {
    if std::env::var_os("TADPOLE_FAILING_SAVES").is_none() {
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        let output = child.arg("a_zip_file_that_fails").env("TADPOLE_FAILING_SAVES", "1").output().unwrap();
        assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"));
        return assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    }
    let arrays = ["a", "b"].map(|name| (name.into(), codec::Stored::Plain(tadpole::Array::scalar(1.5).unwrap())));
    for codec in [None, Some("GZIP")] {
        let options = SaveOptions { codec, ..SaveOptions::default() };
        let mut whole = std::io::Cursor::new(Vec::new());
        codec::write(Format::Npz, &arrays, &options, &mut whole).unwrap();
        for room in 0..whole.get_ref().len() {
            let mut disk = std::io::Cursor::new(&mut whole.get_mut()[..room]);
            assert!(codec::write(Format::Npz, &arrays, &options, &mut disk).is_err());
        }
    }
}
