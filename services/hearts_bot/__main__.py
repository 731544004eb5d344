from hearts_runtime.process.garbage import importing

with importing():
    from hearts_bot.main import main

main()
