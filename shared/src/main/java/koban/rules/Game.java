package koban.rules;

import java.util.List;
import java.util.Objects;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.gear.Loadout;

/** The whole state of a game or a race, secrets included, as an immutable value. Show players only a {@link #view}. */
public final class Game {
    final Setup setup;
    final List<Avatar> avatars;
    final Sites sites;
    private final int seat;
    private final int elapsed;

    /** What stays the same throughout a game. */
    record Setup(TileMap map, Settings shown, Pos treasure, Rolls rolls, List<Loadout> loadouts) {}

    Game(Setup setup, List<Avatar> avatars, int seat, Sites sites, int elapsed) {
        this.setup = setup;
        this.avatars = avatars;
        this.seat = seat;
        this.sites = sites;
        this.elapsed = elapsed;
    }

    public TileMap map() {
        return setup.map();
    }

    public long seed() {
        return setup.rolls().seed();
    }

    /** Where the treasure lies, which was settled when the game was set up. */
    public Pos treasure() {
        return setup.treasure();
    }

    /** The map as someone who knows the burial sees it: with a fixed treasure in place of its mounds. */
    public TileMap revealedMap() {
        return map().edit(draft -> draft.place(treasure(), new Feature.Treasure()));
    }

    /** What each seat started with. */
    public List<Loadout> loadouts() {
        return setup.loadouts();
    }

    public int seats() {
        return avatars.size();
    }

    /** Whose turn it is, from 0; once the game is over, who acted last. */
    public int seat() {
        return seat;
    }

    /** The seconds that have been waited. */
    public int elapsed() {
        return elapsed;
    }

    public boolean isOver() {
        return avatars.get(seat).status() != Status.PLAYING;
    }

    /** What the player whose turn it is knows. */
    public PlayerView view() {
        return view(seat);
    }

    public PlayerView view(int ofSeat) {
        return new PlayerView(this, avatars.get(ofSeat));
    }

    /** What a seat takes to a campaign's next map: its items and ryo, and half of the missing HP and chakra back. */
    public Loadout carryOver(int ofSeat) {
        PlayerView view = view(ofSeat);
        int missingHp = view.maxHp() - view.hp();
        int missingChakra = view.maxChakra() - view.chakra();
        return new Loadout(view.items(), view.ryo(), missingHp - missingHp / 2, missingChakra - missingChakra / 2);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Game game
                && seat == game.seat
                && elapsed == game.elapsed
                && avatars.equals(game.avatars)
                && sites.equals(game.sites)
                && setup.equals(game.setup);
    }

    @Override
    public int hashCode() {
        return Objects.hash(seed(), seat, elapsed, avatars);
    }
}
