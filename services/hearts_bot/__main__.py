from hearts_bot.main import main

main()
