package koban.analysis.bots;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import koban.analysis.deduction.Deduction;
import koban.analysis.fair.HintFollower.Logbook;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.dice.Dice;

/** The bots. A bot's seed is its character: it decides the bot's hunches, and has no bearing on the game's rolls. */
public enum BotKind {
    /** Takes any allowed action. */
    RANDOM,
    /** Deduces from warmth and plans cheap ways. It opens no chest and buys nothing. */
    EXPLORER,
    /** An explorer that also opens chests, fights well, rolls the dice when hurt and buys energy. */
    ADVENTURER,
    /** Follows the hints, and so wins every game on a fair map. Without mounds it plays as an explorer. */
    SAGE;

    /** The word for this bot on the command line and in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Bot create(long seed) {
        return create(seed, Deduction::new, new Logbook());
    }

    /** A bot for a race. Where it would give up it wanders instead, because the others wait for its move. */
    public Bot racer(long seed) {
        Bot bot = create(seed);
        Dice dice = new Dice(seed);
        return view -> bot.next(view).or(() -> RandomBot.anyAction(view, dice));
    }

    Bot create(long seed, Function<PlayerView, Deduction> firstLook, Logbook logbook) {
        Dice dice = Dice.stream(seed, ordinal());
        Bot bot = switch (this) {
            case RANDOM -> new RandomBot(dice);
            case EXPLORER -> new Explorer(dice, firstLook, new Priorities(false));
            case ADVENTURER -> new Adventurer(dice, firstLook);
            case SAGE -> new Sage(logbook, EXPLORER.create(seed, firstLook, logbook));
        };
        return view -> view.status() == Status.PLAYING ? bot.next(view) : Optional.empty();
    }
}
