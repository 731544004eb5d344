from hearts_runtime.process.garbage import importing

with importing():
    from hearts_scoring.main import main

main()
