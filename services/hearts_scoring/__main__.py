from hearts_scoring.main import main

main()
