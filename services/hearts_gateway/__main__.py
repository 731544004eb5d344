from hearts_gateway.main import main

main()
