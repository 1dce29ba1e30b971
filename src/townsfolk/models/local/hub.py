"""Downloads from the Hugging Face hub: the only code of the embedded model that opens a connection."""

import sys
from pathlib import Path

from huggingface_hub import hf_hub_download, snapshot_download
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.utils.tqdm import disable_progress_bars

from townsfolk.errors import BadInput, Paused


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
            path = Path(hf_hub_download(repo, file.filename, revision=file.commit_hash))
        return path.parents[file.filename.count("/")]
    except BadInput:
        raise
    except Exception as error:  # the hub's client lets its transport's own errors through
        raise _explain(repo, error) from error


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
