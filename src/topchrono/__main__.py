from topchrono.cli.main import main

main()
