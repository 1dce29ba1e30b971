"""Downloads from the Hugging Face hub: the only code of the embedded model that opens a connection."""

import sys
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, snapshot_download
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.utils.tqdm import disable_progress_bars, tqdm

from townsfolk.errors import BadInput, Paused
from townsfolk.models.local import progress


def download(repo: str, patterns: list[str], revision: str | None = None) -> Path:
    """A folder, named after the commit, with the repository's files that match. Says the size first."""
    try:
        with disable_progress_bars():
            files = snapshot_download(repo, revision=revision, allow_patterns=patterns, dry_run=True)
        if not files:
            raise BadInput(f"{repo} is not a model that can run here: it has no {patterns[0]}.")
        if (size := sum(file.file_size or 0 for file in files if file.will_download)) > 10e6:
            amount = f"{size / 1e9:.1f} GB" if size > 1e9 else f"{size / 1e6:.0f} MB"
            print(f"Downloading {repo} from huggingface.co: {amount}, once only.", file=sys.stderr)
        for file in files:
            bar = _reporting(f"Downloading {repo}, once only.", file.file_size or 1)
            path = Path(hf_hub_download(repo, file.filename, revision=file.commit_hash, tqdm_class=bar))
        progress.report(f"Preparing {repo}, once only.")
        return path.parents[file.filename.count("/")]
    except BadInput:
        raise
    except Exception as error:  # the hub's client lets its transport's own errors through
        raise _explain(repo, error) from error


def _reporting(doing: str, size: int) -> type[tqdm]:
    """The hub's own progress bar, which also reports to `progress`. A file may have two; the further one counts."""
    progress.report(doing, 0)

    class Bar(tqdm):
        received = 0.0

        def update(self, n: Any = 1) -> Any:
            self.received += n or 0
            progress.report(doing, min(max(self.received / size, progress.now.done or 0), 1))
            return super().update(n)

    return Bar


def _explain(repo: str, error: BaseException) -> Exception:
    for cause in (error, error.__cause__):
        refused = isinstance(cause, HfHubHTTPError) and cause.response.status_code in (401, 403, 404)
        if refused or isinstance(cause, HFValidationError):
            return BadInput(
                f"{repo} is neither a folder nor a model open to you on huggingface.co. "
                "Check the name; for a gated model, set HF_TOKEN."
            )
    return Paused(
        f"Could not download {repo} from huggingface.co ({error.__cause__ or error}). Check the network and "
        "try again, or set TOWNSFOLK_MODELS to a folder made by `townsfolk models prepare --to DIR`."
    )
