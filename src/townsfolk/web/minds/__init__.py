"""Minds over HTTP, with no town: what `townsfolk serve` runs. docs/games.md is the manual."""
