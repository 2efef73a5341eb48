package koban.rules;

import java.util.List;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.gear.Loadout;

/**
 * The whole state of a game or a race, secrets included, as an immutable value. Show players only a {@link #view}.
 *
 * @param seat whose turn it is, from 0; once the game is over, who acted last
 * @param elapsed the seconds that have been waited
 */
public record Game(Setup setup, List<Avatar> avatars, int seat, Sites sites, int elapsed) {

    /** What stays the same throughout a game. */
    record Setup(TileMap map, Settings shown, Pos treasure, Rolls rolls, List<Loadout> loadouts) {}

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

    /** What each seat started with. */
    public List<Loadout> loadouts() {
        return setup.loadouts();
    }

    public int seats() {
        return avatars.size();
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
}
