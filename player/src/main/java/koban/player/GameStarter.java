package koban.player;

import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JComponent;
import koban.player.attempt.Attempt;
import koban.player.attempt.Company;
import koban.player.levels.Level;
import koban.player.library.GameWaitingForm;
import koban.player.library.Party;
import koban.player.library.ProgressWords;
import koban.player.parts.Choice;
import koban.player.saves.DailyStanding;
import koban.player.saves.Profile;
import koban.player.saves.Shelving;
import koban.player.saves.Unfinished;
import koban.rules.Game;
import koban.rules.Unplayable;
import koban.rules.gear.Loadout;
import org.jspecify.annotations.Nullable;

/** Decides between a new game and a map's unfinished one, and what a new one starts with. */
record GameStarter(Profile profile, Screen screen) {

    interface Screen {
        void showGame(Unfinished game);

        void showForm(JComponent form);

        void leaveForm();
    }

    /** A map that has been read, with its unfinished game in the party's mode. */
    record Arrival(Level level, Party party, Optional<Unfinished> waiting) {
        /** As {@link #at}, for a file that the player has chosen, whose campaign gets a shelf. */
        static Arrival opened(Level level, Party party, Profile profile) {
            if (Unplayable.of(level.map()).isEmpty()) {
                Shelving.shelve(level, profile);
            }
            return at(level, party, profile);
        }

        /** Not for the event thread. */
        static Arrival at(Level level, Party party, Profile profile) {
            return new Arrival(
                    level,
                    party,
                    profile.arriveAt(level).on(level.origin(), party.mode()).flatMap(profile::resume));
        }
    }

    /**
     * @param brought from the win that led here, if one did
     * @param announced whether what the player chose said that it would continue a game
     */
    void begin(Arrival arrival, @Nullable Loadout brought, boolean announced) {
        Level level = arrival.level;
        Party party = arrival.party;
        Unfinished fresh = newGame(level, party, level.seedForNewGame(), brought);
        Unfinished waiting = arrival.waiting.orElse(null);
        if (waiting == null) {
            screen.showGame(fresh);
        } else if (!waiting.level().map().equals(level.map())) {
            ask(waiting, "The map has changed since. ", fresh);
        } else if (announced
                && (!party.isRace()
                        || new Company(party.racers()).isOf(waiting.run().racers()))) {
            screen.showGame(waiting);
        } else {
            ask(waiting, "", fresh);
        }
    }

    void again(Level level, Party party, Loadout brought) {
        screen.showGame(newGame(level, party, level.seedInPlaceOf(level.seedForNewGame()), brought));
    }

    /** With any better loot that has been won since, and the same rolls unless they bury the treasure. */
    void startOver(Unfinished game) {
        Game old = game.run().game();
        ask(
                game,
                "",
                newGame(
                        game.level(),
                        Party.of(game.run()),
                        game.level().seedInPlaceOf(old.seed()),
                        old.loadouts().get(0)));
    }

    /** Racers start level, and a given seed names one exact game, so nothing is carried into either. */
    private Unfinished newGame(Level level, Party party, long seed, @Nullable Loadout brought) {
        Loadout loadout = Loadout.FRESH;
        if (!party.isRace() && level.seed() == null) {
            loadout = brought == null
                    ? profile.records().loadoutFor(level.origin()).orElse(Loadout.FRESH)
                    : profile.records().arrivingAt(level.origin(), brought);
        }
        Attempt run =
                Attempt.start(level.map(), seedFor(level, party, seed), party.racers(), loadout, party.practice());
        return new Unfinished(level, run, profile.newSlot());
    }

    /** Only the go that is recorded gets the daily map's own burial, which any other would give away or already know. */
    private long seedFor(Level level, Party party, long usual) {
        return DailyStanding.on(level.origin(), profile.records())
                .map(day -> day.isTried() || party.isRace() || party.practice()
                        ? ThreadLocalRandom.current().nextLong(Integer.MAX_VALUE)
                        : level.seedForNewGame())
                .orElse(usual);
    }

    private void ask(Unfinished waiting, String why, Unfinished fresh) {
        Choice startOver = Choice.of(KeyEvent.VK_N, "Start over", () -> {
                    waiting.slot().empty();
                    screen.showGame(fresh);
                })
                .priced("With " + ProgressWords.of(fresh.run().game().loadouts().get(0)));
        String cost = OpenLevel.isFirstDailyGo(waiting.level(), waiting.run()) ? "Only this go is recorded. " : "";
        screen.showForm(new GameWaitingForm(
                waiting.run().game(), why + cost, () -> screen.showGame(waiting), startOver, screen::leaveForm));
    }
}
