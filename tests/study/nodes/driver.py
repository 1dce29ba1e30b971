"""The `townsfolk` command, with the tests' embedder and very short slices."""

from scripted import WordEmbedder

from townsfolk.cli import main
from townsfolk.models import catalog
from townsfolk.study.experiment import cluster

catalog.open_embedder = catalog.reopen_embedder = lambda *_: WordEmbedder()
cluster.FEWEST_CALLS, cluster.CALLS_A_PERSON = 10, 0
main()
