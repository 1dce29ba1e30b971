"""Language models and embedders, behind two small interfaces."""
