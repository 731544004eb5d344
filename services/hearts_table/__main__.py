from hearts_runtime.process.garbage import importing

with importing():
    from hearts_table.main import main

main()
