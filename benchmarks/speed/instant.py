"""The command line with stand-ins for its models: python -m benchmarks.speed.instant STAND_INS.pickle COMMAND ..."""

import pickle
import sys
from pathlib import Path

from townsfolk.cli import main
from townsfolk.models import catalog

if __name__ == "__main__":
    model, embedder = pickle.loads(Path(sys.argv.pop(1)).read_bytes())  # making them would add to the command's time
    model.name = "local:stand-in"  # so that no provider's library is loaded to check it
    catalog.open_model = lambda *_: model
    if embedder:
        catalog.open_embedder = lambda *_: embedder
    main()
