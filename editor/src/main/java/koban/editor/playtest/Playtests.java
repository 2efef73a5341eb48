package koban.editor.playtest;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Function;
import javax.swing.JComponent;
import koban.board.Overlay;
import koban.editor.document.MapDocument;
import koban.editor.operations.EditRefused;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.player.game.GamePanel;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.Unplayable;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;

/** Runs the real player on a snapshot of the map, so that nothing in a game can reach the document. */
public final class Playtests {
    private static final Color TRAIL = new Color(0x7a2fb0);

    /** A trail is shown only while the map has the size that it was walked on. */
    private record Trail(Area area, List<Pos> tiles) {}

    private final Workbench bench;
    private final PlaytestScreen screen;
    private final Map<MapDocument, Trail> trails = new WeakHashMap<>();
    private final PlaytestOptions options = new PlaytestOptions();

    /** A game covers {@code editor}, and gives the focus back to {@code board}. */
    public Playtests(Workbench bench, JComponent editor, JComponent board, Runnable beforeCovering) {
        this.bench = bench;
        this.screen = new PlaytestScreen(editor, board, beforeCovering);
    }

    /** The window's content: the editor, or a game in its place. */
    public JComponent screen() {
        return screen;
    }

    public void install() {
        bench.addCommand(Command.of(
                        Menu.PLAY,
                        "playtest",
                        "Playtest",
                        () -> play("Playtest", bench.document().map()))
                .withKeys("F5"));
        bench.addCommand(Command.of(Menu.PLAY, "playtest", "Playtest from the chosen tile", this::playFromChosen)
                .withKeys("shift F5"));
        bench.addCommand(Command.of(Menu.PLAY, "playtest", "Playtest with the chosen mound", this::playToChosen)
                .withKeys("ctrl F5"));
        bench.addCommand(Command.of(Menu.PLAY, "playtest", "Clear the playtest's trail", this::clearTrail)
                .enabledWhen(() -> trails.containsKey(bench.document())));
        bench.addOverlay((g, camera) -> {
            Trail trail = trails.get(bench.document());
            if (trail != null && trail.area().equals(bench.document().map().area())) {
                new Overlay(g, camera).trail(trail.tiles(), TRAIL);
            }
        });
    }

    public void watch(String title, long seed, Function<PlayerView, Optional<Action>> driver) {
        open(title, bench.document().map(), seed, Loadout.FRESH, false).ifPresent(game -> game.watch(driver));
    }

    /** Shows a game of another kind, which has its own controls. */
    public void show(String title, JComponent game, Runnable onClose) {
        screen.open(title, game, List.of(), onClose);
    }

    public void close() {
        screen.close();
    }

    private void playFromChosen() {
        Pos chosen = bench.document().chosen();
        TileMap map = bench.document().map();
        if (chosen == null) {
            throw new EditRefused("Choose a tile first: right-click it, or click it with the Move tool.");
        }
        if (map.cost(chosen) == TileMap.BLOCKED) {
            throw new EditRefused("The chosen tile is blocked, so a game cannot start there.");
        }
        play("Playtest from " + chosen.x() + ", " + chosen.y(), map.edit(draft -> draft.start(chosen)));
    }

    private void playToChosen() {
        Pos chosen = bench.document().chosen();
        TileMap map = bench.document().map();
        if (chosen == null || !map.mounds().contains(chosen)) {
            throw new EditRefused("Choose a mound first: click it with the Move tool.");
        }
        options.buryAt(chosen);
        play("Playtest", map);
    }

    private void play(String title, TileMap map) {
        playWith(title, map, Loadout.FRESH);
    }

    /** Plays any map, open or not, as one who comes to it with loot. */
    public void playWith(String title, TileMap map, Loadout loot) {
        open(title, map, options.seed(), loot, !map.mounds().isEmpty());
    }

    private Optional<GamePanel> open(String title, TileMap map, long seed, Loadout loot, boolean choosesBurial) {
        Optional<Unplayable> fault = Unplayable.of(map);
        if (fault.isPresent()) {
            bench.tell(GameWords.unplayable(fault.get()));
            return Optional.empty();
        }
        MapDocument document = bench.document();
        boolean isInFront = !screen.isCovered();
        GamePanel game = GamePanel.playtest(map, seed, loot);
        List<JComponent> controls = new ArrayList<>(options.controlsFor(game));
        if (choosesBurial) {
            controls.add(options.burialBox(game));
        }
        screen.open(title, game, controls, () -> {
            if (!isInFront) {
                return;
            }
            trails.remove(document);
            if (options.keepsTrail() && game.trail().size() > 1) {
                trails.put(document, new Trail(map.area(), List.copyOf(game.trail())));
            }
        });
        return Optional.of(game);
    }

    private void clearTrail() {
        trails.remove(bench.document());
        bench.repaintBoard();
    }
}
