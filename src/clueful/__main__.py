from clueful.cli import main

main()
