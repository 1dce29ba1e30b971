from townsfolk.cli import main

main()
