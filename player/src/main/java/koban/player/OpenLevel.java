package koban.player;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import koban.format.text.Numbers;
import koban.player.attempt.Attempt;
import koban.player.attempt.Company;
import koban.player.attempt.Score;
import koban.player.attempt.StepKeys;
import koban.player.game.GameHost;
import koban.player.game.GameOptions;
import koban.player.levels.Level;
import koban.player.levels.MapCode;
import koban.player.levels.Origin;
import koban.player.library.Party;
import koban.player.library.ProgressWords;
import koban.player.parts.Choice;
import koban.player.saves.DailyStanding;
import koban.player.saves.Profile;
import koban.player.saves.Records;
import koban.player.saves.Unfinished;
import koban.rules.gear.Loadout;

/** One level in the window. It saves the game as it goes, and at the end keeps records and leads on. */
record OpenLevel(Level level, Profile.Slot slot, Profile profile, Exits exits) implements GameHost {

    /** Where a game can lead. */
    interface Exits {
        void play(Level level, Party party, Loadout brought);

        void playNext(Origin next, Party party, Loadout brought);

        void playRandom(MapCode code, Party party);

        void startOver(Unfinished game);

        void showLibrary();

        void showSettings();
    }

    @Override
    public void changed(Attempt run) {
        if (!run.isUntouched()
                && counts(run)
                && daily().filter(day -> !day.isTried()).isPresent()) {
            profile.changeRecords(old -> old.withTry(level.origin()));
        }
        if (run.isUntouched()) {
            slot.empty();
        } else if (!run.game().isOver()) {
            slot.keep(level, run);
        }
    }

    @Override
    public void startOver(Attempt run, Runnable restart) {
        if (run.isUntouched() && daily().isPresent()) {
            // A restart would bury anew, and so pass up a first go that is not yet begun.
            exits.play(level, Party.of(run), Loadout.FRESH);
        } else if (run.isUntouched() || run.game().isOver()) {
            restart.run();
        } else {
            exits.startOver(new Unfinished(level, run, slot));
        }
    }

    @Override
    public void switched(GameOptions options) {
        profile.changePreferences(old -> old.withSwitches(options.sound(), options.motion(), options.shading()));
    }

    @Override
    public boolean teaches() {
        return level.isInCampaign() && level.origin().name().startsWith("01");
    }

    @Override
    public List<Choice> menu() {
        return List.of(Choice.of(KeyEvent.VK_O, "Settings", exits::showSettings), library(KeyEvent.VK_L));
    }

    @Override
    public Optional<Ending> ended(Attempt run) {
        Party party = run.isRace() ? tallied(run) : Party.of(run);
        boolean won = run.winner().isPresent();
        Loadout carried = run.isRace() ? Loadout.FRESH : run.game().carryOver(0);
        Optional<Origin> next = level.next().filter(origin -> won);
        List<String> notes = new ArrayList<>();
        if (run.isRace()) {
            notes.add(new Company(party.racers()).tally());
        }
        if (won && counts(run)) {
            notes.add(keepRecord(run));
            next.ifPresent(origin -> profile.changeRecords(old -> old.withLoadout(origin, carried)));
        } else if (won && run.practice()) {
            notes.add("Practice sets no records.");
        } else if (daily().isPresent() && !counts(run)) {
            notes.add("Only your first go alone at a daily map is recorded.");
        }
        if (won && next.isEmpty() && (level.isInCampaign() || level.origin().kind() == Origin.Kind.PACK)) {
            notes.add("That was the campaign's last treasure. Well hunted!");
        }
        // After the records, so that a crash between the two cannot lose the win.
        slot.empty();
        List<Choice> choices = new ArrayList<>();
        next.ifPresent(origin -> choices.add(Choice.of(
                        KeyEvent.VK_ENTER, "Next map", () -> exits.playNext(origin, party, carried))
                .priced(luggage(run.isRace() ? carried : profile.records().arrivingAt(origin, carried)))));
        Optional<MapCode> code = level.origin().code();
        code.ifPresent(played -> choices.add(Choice.of(
                KeyEvent.VK_ENTER,
                "Another",
                () -> exits.playRandom(MapCode.random(played.size(), played.difficulty()), party))));
        int againKey = choices.isEmpty() ? KeyEvent.VK_ENTER : KeyEvent.VK_R;
        choices.add(Choice.of(
                againKey,
                "Again",
                () -> exits.play(level, party, run.game().loadouts().get(0))));
        // A racer's second tap on the winning step must not leave the result.
        choices.add(library(run.keysInUse().contains(StepKeys.IJKL) ? KeyEvent.VK_Q : KeyEvent.VK_L));
        return Optional.of(new Ending(String.join(" ", notes), choices, keepsake()));
    }

    /** A result is read when it is copied, since its stars come a moment after the end. */
    private Optional<Keepsake> keepsake() {
        return level.origin()
                .code()
                .filter(MapCode::isCurrent)
                .map(code -> new Keepsake("Copy code " + code, code::toString))
                .or(() -> daily().filter(DailyStanding::isTried)
                        .map(day -> new Keepsake(
                                "Copy the day's result",
                                () -> daily().orElseThrow().toShare())));
    }

    private Optional<DailyStanding> daily() {
        return DailyStanding.on(level.origin(), profile.records());
    }

    @Override
    public void rated(Attempt run, int stars) {
        if (counts(run)) {
            long score = Score.of(run.history()).total();
            profile.changeRecords(old -> old.withWin(level.origin(), score, stars));
        }
    }

    private Party tallied(Attempt race) {
        Company next = profile.preferences().company().after(race);
        profile.changePreferences(old -> old.withCompany(next));
        return new Party(next.racers(), false);
    }

    private String keepRecord(Attempt run) {
        long score = Score.of(run.history()).total();
        Optional<Records.Best> before = profile.records().bestOn(level.origin());
        rated(run, 1);
        if (daily().isPresent()) {
            return "Your streak of daily maps is " + daily().get().streak() + ".";
        }
        return before.map(best -> (score > best.score() ? "A new record! Your best was " : "Your best is ")
                        + Numbers.grouped(best.score()) + ".")
                .orElse("Your first win on this map.");
    }

    private Choice library(int key) {
        return Choice.of(key, "Library", exits::showLibrary);
    }

    private boolean counts(Attempt run) {
        return !run.practice() && !run.isRace() && (daily().isEmpty() || isFirstDailyGo(level, run));
    }

    /** Only that go gets the level's own seed. */
    static boolean isFirstDailyGo(Level level, Attempt run) {
        return level.origin().kind() == Origin.Kind.DAILY && run.game().seed() == level.seedForNewGame();
    }

    private static String luggage(Loadout carried) {
        return carried.items().isEmpty() && carried.ryo() == 0 ? "" : "With " + ProgressWords.of(carried);
    }
}
