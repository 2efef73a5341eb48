package koban.player.saves;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import koban.board.art.AvatarLook;
import koban.content.Items;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.Racer;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SavedGamePropertiesTest {
    private static final int STEPS = 90;
    private static final TileMap MAP = draw("SC+R,C", "LR-CT<", "C,RL~C", "..#C.X")
            .withSettings(settings -> settings.with(Settings.ENERGY, 150)
                    .with(Settings.DANGER, 3)
                    .with(Settings.WEALTH, 7)
                    .with(Settings.SIGHT, 2)
                    .with(Settings.TIMER, 500));

    @Property(tries = 60, seed = "20261225")
    void savingAndLoadingAtAnyStepChangesNothingThatFollows(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int seats,
            @ForAll @IntRange(max = STEPS - 1) int savedAt)
            throws Exception {
        Random choices = new Random(seed);
        Loadout carried = new Loadout(List.of(choose(Items.all(), choices)), 120, 7, 3);
        Attempt kept = Attempt.start(MAP, seed, Collections.nCopies(seats, Racer.person(AvatarLook.CAT)), carried, true)
                .withMarkSwitched(new Pos(2, 2));
        kept = choices.nextBoolean() ? kept.withHintAsked() : kept;
        Attempt reloaded = kept;

        for (int step = 0; step < STEPS; step++) {
            if (step == savedAt) {
                reloaded = throughTheDisk(reloaded);
            }
            List<Action> allowed = new ArrayList<>(kept.game().view().actions());
            allowed.add(new Action.Wait(1));
            Action action = choose(allowed, choices);
            kept = kept.then(action);
            reloaded = reloaded.then(action);

            assertThat(reloaded.game()).isEqualTo(kept.game());
            assertThat(reloaded.history().events()).isEqualTo(kept.history().events());
        }
        assertThat(reloaded.history().actions()).isEqualTo(kept.history().actions());
        assertThat(reloaded.at(kept.history())).isEqualTo(kept);
    }

    private static Attempt throughTheDisk(Attempt run) throws Exception {
        Path home = Files.createTempDirectory("koban-save");
        List<String> told = new CopyOnWriteArrayList<>();
        Profile profile = Profile.load(home, home, told::add);
        profile.newSlot().keep(new Level(Origin.of(home.resolve("gone.yaml")), MAP, null), run);
        profile.close();
        Profile later = Profile.load(home, home, told::add);
        KeptGame kept = later.catchUp().games().get(0);
        Attempt loaded = later.resume(kept).orElseThrow().run();
        assertThat(told).isEmpty();
        Files.delete(kept.file);
        Files.delete(kept.file.getParent());
        Files.delete(home);
        return loaded;
    }

    private static <T> T choose(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
