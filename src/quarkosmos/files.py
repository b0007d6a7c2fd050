"""Where the user's files are kept, and writing one so that a failure leaves the old whole."""

import errno
import os
import secrets
import shutil
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return platformdirs.user_data_path("quarkosmos", appauthor=False)


def write_whole(path: Path, content: bytes) -> None:
    """A link is followed, and a file that is there keeps its permissions."""
    real = Path(os.path.realpath(path))
    draft = real.parent / f".{secrets.token_hex(6)}.draft"
    try:
        if os.path.lexists(real) and not real.is_file():
            raise OSError(errno.EINVAL, "Not an ordinary file")
        with draft.open("xb") as file:
            if real.exists():
                shutil.copymode(real, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(real)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        if draft.exists():
            draft.unlink()
