"""Folders and zips for tests."""

import zipfile


def store(path, files):
    """A zip or a folder, by its name."""
    files = {name: body.encode() if isinstance(body, str) else body for name, body in files.items()}
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return path
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path


def windows_zip(path, files, encoding):
    """A zip whose names are in a code page, with no flag that says so."""
    names = {f"{i:@>{len(name.encode(encoding))}}": name for i, name in enumerate(files)}
    content = store(path, {stand_in: files[name] for stand_in, name in names.items()}).read_bytes()
    for stand_in in sorted(names, key=len, reverse=True):
        content = content.replace(stand_in.encode(), names[stand_in].encode(encoding))
    path.write_bytes(content)
    return path
