"""The sentences for leading, following and discarding."""

from hearts_locales import Words

LEADING = {
    "SMOKE_QUEEN": Words(
        "This spade can't catch the queen, and each spade lead helps smoke her out.",
        "Bu kart sana kızı aldırmaz; üstelik her maça eli onu ortaya çıkmaya zorlar.",
    ),
    "SMOKE_PASSED_QUEEN": Words(
        "You passed the queen to {name}, so lead spades below her to smoke her out.",
        "Geçtiğin maça kızını {name} tutuyor; kızdan küçük maça çıkıp onu sıkıştır.",
    ),
    "LEAD_QUEEN": Words(
        "Every spade still out beats the queen, so lead her and someone must take her.",
        "Rakiplerdeki her maça kızdan büyük; kızı çık, biri almak zorunda.",
    ),
    "LEAD_QUEEN_AT_HIGH_SPADE": Words(
        "Low spades are running out, so whoever has the {card} may have to take your queen.",
        "Küçük maçalar tükeniyor; {card} kimdeyse kızını almak zorunda kalabilir.",
    ),
    "SURE_LOSER": Words(
        "Every {one} still out is higher, so someone else must win this trick.",
        "Rakiplerdeki her {suit} bundan büyük, yani bu eli başkası almak zorunda.",
    ),
    "LEAD_LOSING_HEART": Words(
        "Every heart still out is higher, so these points must go to someone else.",
        "Rakiplerdeki her kupa bundan büyük, yani bu puanlar başkasına gidecek.",
    ),
    "LEAD_TO_VOID": Words(
        "This {one} can't win, so any points that {name} throws on it go to someone else.",
        "Bu {suit} el alamaz; {name} üstüne puan atarsa başkasına gider.",
    ),
    "LEAD_LOW_HEART": Words(
        "Most hearts still out are higher, so these points should go to someone else.",
        "Rakiplerdeki kupaların çoğu daha büyük, bu puanlar büyük ihtimalle başkasına gider.",
    ),
    "LEAD_LOW": Words(
        "With {number} higher {suit} still out, someone else should win this trick.",
        "Rakiplerde bundan büyük {number} {suit} var, eli büyük ihtimalle başkası alır.",
    ),
    "BEST_EXIT": Words(
        "Of all you may lead, the {card} has the best chance of losing the trick.",
        "Çıkabileceğin kartlar içinde eli başkasına bırakmaya en yakın olanı {card}.",
    ),
    "AVOID_VOID_QUEEN": Words(
        "{name} has no {suit} left, so a {one} lead could bring you the queen.",
        "{name} artık {suit} veremiyor; {suit} çıkarsan maça kızı sana gelebilir.",
    ),
    "AVOID_VOID_HEARTS": Words(
        "{name} has no {suit} left, so a {one} lead could bring you a heart.",
        "{name} artık {suit} veremiyor; {suit} çıkarsan sana kupa gelebilir.",
    ),
    "AVOID_DEAD_SUIT": Words(
        "Nobody else has {suit}, so a {one} lead would win whatever they throw on it.",
        "Başka kimsede {suit} kalmadı; {suit} çıkarsan ne atarlarsa sana gelir.",
    ),
    "AVOID_HIGH_SPADE": Words(
        "Leading your {card} would invite the queen, so try another suit.",
        "Şimdi {card} çıkmak kızı davet etmek olur, başka bir türle başla.",
    ),
    "LEAD_SAVE_LOW": Words(
        "This {one} has a good chance of losing, and it saves your {card} for later.",
        "Bu {suit} pekâlâ geçilebilir; üstelik {card} sonrası için sende kalır.",
    ),
    "KEEP_EXIT": Words(
        "Take this trick now, and keep your {card} for getting off lead afterwards.",
        "Bu eli şimdi al; {card} sende kalsın, sonra sırayı onunla devretmeyi denersin.",
    ),
}

FOLLOWING = {
    "DROP_QUEEN": Words(
        "The {card} is winning, so drop the queen under it.", "Yerde {card} var, kızı altına bırak."
    ),
    "DUCK_QUEEN": Words(
        "The queen of spades is in this trick, so stay low and let someone else have her.",
        "Maça kızı yerde; altta kal, başkası alsın.",
    ),
    "HOLD_QUEEN": Words(
        "Your queen could win this trick and cost you 13 points, so hold her back.",
        "Kızı oynarsan el 13 puanla sende kalabilir, şimdilik sakla.",
    ),
    "UNDER_QUEEN": Words(
        "The queen could still fall on your {card}, so stay below her.",
        "Kız henüz çıkmadı ve {card} onu sana aldırabilir; kızın altında kal.",
    ),
    "UNDER_PASSED_QUEEN": Words(
        "You passed the queen to {name}, who plays after you, so stay below her.",
        "Geçtiğin maça kızını tutan {name} senden sonra oynuyor, kızın altında kal.",
    ),
    "SHED_HIGH_SPADE": Words(
        "The queen can't fall on this trick, so be rid of your {card} before it catches her.",
        "Bu ele kız düşemez; {card} ileride sana kızı aldırmadan şimdi gitsin.",
    ),
    "SAFE_SPADE": Words(
        "Your {card} ranks below the queen, so spend it now and keep a lower spade.",
        "Sendeki {card} kızdan küçük; onu şimdi oyna, daha küçük maçanı sakla.",
    ),
    "OWN_QUEEN_HIGH": Words(
        "You hold the queen yourself, so your {card} can't catch her.",
        "Kız zaten sende, yani {card} sana kızı aldıramaz.",
    ),
    "DUCK_POINTS": Words(
        "There are points in this trick, so stay under and let someone else take them.",
        "Bu elde puan var; altta kal, başkası alsın.",
    ),
    "DUCK_VOID_QUEEN": Words(
        "{name} has no {suit} and could throw the queen on this trick, so duck.",
        "{name} artık {suit} veremiyor ve bu ele maça kızını atabilir, altta kal.",
    ),
    "DUCK_VOID": Words(
        "{name} has no {suit} and could throw a heart on this trick, so duck.",
        "{name} artık {suit} veremiyor ve bu ele kupa atabilir, altta kal.",
    ),
    "DUCK_QUEEN_RISK": Words(
        "Few {suit} are left and someone could throw the queen, so duck.",
        "Rakiplerde az {suit} kaldı, biri maça kızını atabilir; altta kal.",
    ),
    "DUCK_DISCARDS": Words(
        "Someone after you may be out of {suit} and throw points, so duck.",
        "Senden sonraki birinde {suit} bitmiş olabilir; puan atabilir, altta kal.",
    ),
    "DUCK_HIGH": Words(
        "Play as high as you can under the {card}, and keep a lower card for later.",
        "Yerde {card} var; altında kalan en büyük kartını oyna, küçüğünü sonraya sakla.",
    ),
    "AVOID_LEAD": Words(
        "Winning would make you lead the next trick, so duck and leave that to someone else.",
        "Bu eli alırsan sonrakine sen başlarsın; altta kal, başkası başlasın.",
    ),
    "FIRST_TRICK_HIGH": Words(
        "Points are barred from the first trick, so play high and save a lower {one}.",
        "İlk elde puan atmak yasak; büyük oyna, küçük {suit} sende kalsın.",
    ),
    "LAST_SEAT_HIGH": Words(
        "You play last and the trick has no points, so play high and save a lower {one}.",
        "Son oynayan sensin ve elde puan yok; büyük oyna, küçük {suit} sende kalsın.",
    ),
    "FORCED_WIN": Words(
        "You win this trick whatever you play, so play high and save a lower {one}.",
        "Ne oynasan bu el senin, bari büyüğünü oyna da küçük {suit} sende kalsın.",
    ),
    "CANNOT_DUCK_HIGH": Words(
        "You can't duck, so spend a high {one} now and keep a lower one for later.",
        "Altta kalamıyorsun; büyük {suit} kartını şimdi oyna, küçüğünü sonraya sakla.",
    ),
    "CANNOT_DUCK_LOW": Words(
        "You can't duck, so play low and hope that a higher {one} follows.",
        "Altta kalamıyorsun; küçük {suit} oyna, belki biri üstüne çıkar.",
    ),
    "TAKE_A_FEW": Words(
        "This trick is cheap, and your {card} could win you a worse one later.",
        "Bu el ucuz; {card} sende kalırsa ileride daha kötüsünü aldırabilir.",
    ),
    "WIN_THEN_EXIT": Words(
        "This trick is free, and your {card} can give the lead away again.",
        "Bu el bedava; sonra {card} ile sırayı yine devredebilirsin.",
    ),
}

DISCARDING = {
    "DISCARD_QUEEN": Words(
        "You have no {suit}, so this is your chance to unload the queen's 13 points.",
        "Sende {suit} yok; 13 puanlık maça kızından kurtulmanın tam sırası.",
    ),
    "DISCARD_HIGH_SPADE": Words(
        "The queen is still out, so throw your {card} before it catches her.",
        "Kız henüz çıkmadı; {card} sana kızı aldırmadan gitsin.",
    ),
    "DISCARD_HIGH_HEART": Words(
        "Throw your {card} now, before it wins you a trick full of hearts.",
        "Sendeki {card} ileride kupa dolu bir el aldırabilir, şimdi at.",
    ),
    "DISCARD_WINNER": Words(
        "Nobody can beat your {card}, so throw it before it wins you a trick.",
        "Sendeki {card} artık geçilemez; sana el aldırmadan at.",
    ),
    "DISCARD_UNGUARDED": Words(
        "You have no low {one} to duck with, so shed that suit while you can.",
        "Altta kalmanı sağlayacak küçük {suit} kartın yok; fırsat varken bu türü azalt.",
    ),
    "DISCARD_RISKIEST": Words(
        "Of all you may throw, your {card} is the likeliest to win a trick later.",
        "Atabileceğin kartlar içinde ileride el almaya en yakın olanı {card}.",
    ),
    "DISCARD_HIGH": Words(
        "Your {card} is high for what is left in its suit, so throw it while you can.",
        "Sendeki {card} kendi türünde kalanlara göre büyük, fırsat varken at.",
    ),
    "DISCARD_POINT": Words(
        "You can't win this trick, so a heart on it is a point for someone else.",
        "Bu eli sen alamazsın, yani attığın kupa başkasına puan yazar.",
    ),
    "DISCARD_DEAD_SUIT": Words(
        "Nobody else has {suit}, so throw one and keep your {card} to lose a trick with.",
        "Başka kimsede {suit} kalmadı; onu at, el vermek için {card} sende kalsın.",
    ),
}
