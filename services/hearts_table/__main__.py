from hearts_table.main import main

main()
