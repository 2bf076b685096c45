"""Static files and translations, made ready at start so that no build step is needed."""

import hashlib
import shutil
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock
from servestatic.compress import Compressor

_PACKAGE = Path(__file__).resolve().parent


def bundled(name: str) -> Path:
    """A top-level folder of the checkout, which a wheel carries inside this package."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        if file.is_file():
            digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def compressed_static(data_dir: Path) -> Path:
    """A copy of the static files with a compressed twin beside each, named after their content."""
    sources = bundled("static")
    folder = data_dir / "cache" / f"static-{fingerprint(sources.rglob('*'))}"
    with FileLock(data_dir / "setup.lock"):
        if not folder.exists():
            partial = folder.with_suffix(".partial")
            shutil.rmtree(partial, ignore_errors=True)
            compressor = Compressor(quiet=True)
            for source in filter(Path.is_file, sources.rglob("*")):
                copy = partial / source.relative_to(sources)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)
                compressor.compress(str(copy))
            partial.rename(folder)
    return folder


def compiled_translations(data_dir: Path) -> Path:
    sources = _PACKAGE / "locale"
    catalogs = list(sources.rglob("*.po"))
    folder = data_dir / "cache" / f"locale-{fingerprint(catalogs)}"
    with FileLock(data_dir / "setup.lock"):
        for catalog in catalogs:
            compiled = (folder / catalog.relative_to(sources)).with_suffix(".mo")
            if not compiled.exists():
                _compile(catalog, compiled)
    return folder


def _compile(catalog: Path, compiled: Path) -> None:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled.parent.mkdir(parents=True, exist_ok=True)
    partial = compiled.with_suffix(".partial")
    with catalog.open("rb") as source, partial.open("wb") as target:
        write_mo(target, read_po(source))
    partial.replace(compiled)
