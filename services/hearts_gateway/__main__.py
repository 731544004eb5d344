from hearts_runtime.process.garbage import importing

with importing():
    from hearts_gateway.main import main

main()
