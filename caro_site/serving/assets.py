"""Static files and translations, made ready at start so that no build step is needed."""

import hashlib
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from rjsmin import jsmin
from servestatic.compress import Compressor

from caro_site.serving.bundling import bundle_scripts, bundle_styles

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(name: str) -> Path:
    """A top-level folder of the checkout, which a wheel carries inside this package."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def _fingerprint(files: Mapping[Path, Path]) -> str:
    """`files` maps the path that each file will have to the file."""
    digest = hashlib.sha256()
    for path, file in sorted(files.items()):
        digest.update(bytes(path) + file.read_bytes())
    return digest.hexdigest()[:10]


def _own(files: Mapping[Path, Path], suffix: str) -> dict[str, str]:
    return {
        path.as_posix(): file.read_text(encoding="utf-8")
        for path, file in files.items()
        if file.suffix == suffix and file.is_relative_to(bundled("static"))
    }


def _contents(files: Mapping[Path, Path]) -> dict[Path, bytes]:
    """A plug-in's files stay as they are, since only ours are held to what these steps can read."""
    own = _own(files, ".js")
    scripts = {path: jsmin(text) for path, text in (own and bundle_scripts(own)).items()}
    built = scripts | bundle_styles(_own(files, ".css"))
    as_given = {path: file.read_bytes() for path, file in files.items()}
    return as_given | {Path(path): text.encode() for path, text in built.items()}


def compressed_static(data_dir: Path, sources: Sequence[Path]) -> Path:
    """A copy of the static files with a compressed twin beside each, named after their content.

    Where two of the `sources` hold the same path, the first wins.
    """
    files = {
        file.relative_to(source): file
        for source in reversed(sources)
        for file in filter(Path.is_file, source.rglob("*"))
    }
    folder = data_dir / "cache" / f"static-{_fingerprint(files)}"
    with FileLock(data_dir / "setup.lock"):
        if not folder.exists():
            partial = folder.with_suffix(".partial")
            shutil.rmtree(partial, ignore_errors=True)
            compressor = Compressor(quiet=True)
            for path, content in _contents(files).items():
                copy = partial / path
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(content)
                compressor.compress(str(copy))
            partial.rename(folder)
    return folder


def translations_folder(data_dir: Path, sources: Path) -> Path:
    """Where the catalogs in `sources` are compiled to. It is named after their content."""
    catalogs = {file.relative_to(sources): file for file in sources.rglob("*.po")}
    return data_dir / "cache" / f"locale-{_fingerprint(catalogs)}"


def compile_translations(data_dir: Path, sources: Path, folder: Path) -> None:
    with FileLock(data_dir / "setup.lock"):
        for catalog in sources.rglob("*.po"):
            compiled = (folder / catalog.relative_to(sources)).with_suffix(".mo")
            if not compiled.exists():
                _compile(catalog, compiled)


def _compile(catalog: Path, compiled: Path) -> None:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import PoFileError, read_po

    compiled.parent.mkdir(parents=True, exist_ok=True)
    partial = compiled.with_suffix(".partial")
    try:
        with catalog.open("rb") as source, partial.open("wb") as target:
            write_mo(target, read_po(source, abort_invalid=True))
    except (PoFileError, ValueError, LookupError) as error:
        raise ImproperlyConfigured(f"Cannot compile the catalog {catalog}: {error}") from error
    partial.replace(compiled)
