package koban.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import koban.content.Effect;
import koban.content.Item;
import koban.content.Jutsu;
import koban.geometry.Area;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.KeyColor;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.action.Refusal;
import koban.rules.chest.Formulas;
import koban.rules.chest.Hunt;
import koban.rules.chest.Offer;
import koban.rules.event.Defeat;
import koban.rules.explore.TileSet;
import koban.rules.explore.Warmth;
import koban.rules.fight.Duel;
import org.jspecify.annotations.Nullable;

/**
 * What one player may know. Nothing here depends on, or leads back to, what that player has not learnt. A view is
 * immutable and free to make; any tile may be asked about, on the map or off it.
 */
public final class PlayerView {
    /** The cost of a tile that has not been in sight. */
    public static final int UNSEEN = -2;

    private static final Feature TREASURE = new Feature.Treasure();
    private static final Feature ANY_CHEST = new Feature.Chest(false);
    private static final Feature UNREAD_SIGN = new Feature.Sign("");

    final Game game;
    private final TileMap map;
    final Avatar avatar;

    PlayerView(Game game, Avatar avatar) {
        this.game = game;
        this.map = game.map();
        this.avatar = avatar;
    }

    /** Whether another view comes from the same start of the same game. The seed is not told: it decides the secrets. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isOfSameGame(PlayerView other) {
        return game.setup() == other.game.setup();
    }

    /** Without the map's own items and guardians, and without its ending. */
    public Settings settings() {
        return game.setup().shown();
    }

    /** The map's last words: empty until this player has won. */
    public String ending() {
        return status() == Status.WON ? map.settings().ending() : "";
    }

    public Area area() {
        return map.area();
    }

    public Pos start() {
        return map.start();
    }

    public Status status() {
        return avatar.status();
    }

    /** Null unless the game is lost. */
    public @Nullable Defeat defeat() {
        return avatar.defeat();
    }

    public Pos at() {
        return avatar.at();
    }

    public int steps() {
        return avatar.steps();
    }

    public int energy() {
        return avatar.energy();
    }

    public int hp() {
        return avatar.hp();
    }

    public int maxHp() {
        return Avatar.maxHp(settings(), avatar.gear());
    }

    public int chakra() {
        return avatar.chakra();
    }

    public int maxChakra() {
        return Avatar.maxChakra(settings(), avatar.gear());
    }

    public int attack() {
        return Duel.attack(avatar.gear());
    }

    public int defence() {
        return avatar.gear().total(Effect.DEFENCE);
    }

    public long ryo() {
        return avatar.ryo();
    }

    /** Ryo for one point of energy; 0 where none is sold. */
    public int energyPrice() {
        return avatar.gear().lessened(settings().exchange(), Effect.HAGGLE);
    }

    /** How much more energy this map will sell; null where there is no limit. */
    public @Nullable Integer energyForSale() {
        Integer limit = settings().energyForSale();
        return limit == null ? null : limit - avatar.bought();
    }

    /** The most energy that is for sale and that the avatar has the ryo and the room for. */
    public int buyableEnergy() {
        int price = energyPrice();
        int room = settings().maxEnergy() - energy();
        return price == 0
                ? 0
                : (int) Math.min(ryo() / price, Math.min(room, Objects.requireNonNullElse(energyForSale(), room)));
    }

    /** The energy that hidden penalties may still take. */
    public long reserve() {
        return game.sites().reserve();
    }

    /** Whether, among mounds, a hidden penalty sends the avatar back, so that the reserve promises nothing. */
    public boolean hidesWayBack() {
        return hasMounds() && map.hidesWayBack();
    }

    /** The keys held, in the order of their colours. */
    public List<KeyColor> keys() {
        return avatar.keys().stream().sorted().toList();
    }

    /** Whether the treasure lies under a mound, though none may be in sight yet. */
    public boolean hasMounds() {
        return !map.mounds().isEmpty();
    }

    /** The mounds in sight that are still possible, by warmth, digging and pieces, in reading order. */
    public List<Pos> mounds() {
        return map.mounds().stream()
                .filter(at -> isPossibleMound(at.x(), at.y()))
                .toList();
    }

    public boolean isPossibleMound(int x, int y) {
        int mound = moundInSight(x, y);
        Pos known = mound < 0 ? null : treasure();
        return known == null
                ? mound >= 0 && Mounds.isPossible(map, mound, avatar.knowledge(), game.sites())
                : known.equals(new Pos(x, y));
    }

    /** Whether a piece has ruled out a mound in sight: unlike what warmth rules out, no player could work that out. */
    public boolean isCrossedOut(int x, int y) {
        int mound = moundInSight(x, y);
        return mound >= 0 && avatar.knowledge().suspects().isCrossedOut(mound);
    }

    /** Seconds; null on a map with no timer. */
    public @Nullable Integer timeLeft() {
        Integer timer = settings().timer();
        return timer == null ? null : timer - game.elapsed();
    }

    public List<Item> items() {
        return avatar.gear().items();
    }

    public List<Jutsu> jutsu() {
        return avatar.gear().jutsu();
    }

    /** Null before the hunt. */
    public @Nullable Hunt hunt() {
        int pieces = avatar.pieces();
        if (pieces == Avatar.NO_HUNT) {
            return null;
        }
        return new Hunt(Formulas.piecesNeeded(settings()), pieces, Chests.region(game, pieces));
    }

    /** Null until the treasure is found or the hunt's map is whole. */
    public @Nullable Pos treasure() {
        boolean known = status() == Status.WON || avatar.pieces() >= Formulas.piecesNeeded(settings());
        return known ? game.treasure() : null;
    }

    public @Nullable Offer offer() {
        return status() == Status.PLAYING ? Chests.offer(game, avatar) : null;
    }

    public boolean isFighting() {
        return avatar.duel() != null;
    }

    /** What is allowed now, besides waiting and resetting. Buying is listed once, with the most that can be bought. */
    public List<Action> actions() {
        return Referee.allowed(this);
    }

    /** Why an action would be refused, or null if it is allowed. */
    public @Nullable Refusal refusal(Action action) {
        return Referee.refusal(this, action);
    }

    public boolean isSeen(int x, int y) {
        return settings().sight() == null
                ? area().contains(x, y)
                : holds(avatar.knowledge().seen(), x, y);
    }

    public boolean isVisited(int x, int y) {
        return holds(avatar.knowledge().visited(), x, y);
    }

    /** Whether a tile has been visited, and not only landed on from a portal, which leaves its feature waiting. */
    public boolean isSearched(int x, int y) {
        return area().contains(x, y) && avatar.knowledge().hasSearched(y * map.width() + x);
    }

    /** Whether a feature in view is done with: a bonus taken, a chest opened, a mound dug, a key held, a gate open. */
    public boolean isSpent(int x, int y) {
        if (!isSeen(x, y)) {
            return false;
        }
        Feature feature = map.feature(x, y);
        return holds(game.sites().spent(), x, y)
                || (feature instanceof Feature.Key key && avatar.keys().contains(key.color()))
                || (feature instanceof Feature.Gate gate && avatar.keys().contains(gate.color()));
    }

    /** Whether an unopened chest is known to stand here, in the open or in a ruin. */
    public boolean hasChest(int x, int y) {
        return isSeen(x, y)
                && !isSpent(x, y)
                && (map.feature(x, y) instanceof Feature.Chest
                        || holds(game.sites().ruinChests(), x, y));
    }

    /** Null for a tile that has not been in sight. */
    public @Nullable Terrain terrain(int x, int y) {
        return isSeen(x, y) ? map.terrain(x, y) : null;
    }

    /** What this avatar pays to enter a tile: a positive cost, {@link TileMap#BLOCKED} or {@link #UNSEEN}. */
    public int cost(int x, int y) {
        int cost = groundCost(x, y);
        return cost > 0 && map.feature(x, y) instanceof Feature.Gate && !isSpent(x, y) ? TileMap.BLOCKED : cost;
    }

    /** As {@link #cost(int, int)}, were every gate open. */
    public int groundCost(int x, int y) {
        if (settings().sight() != null && area().contains(x, y) && !isSeen(x, y)) {
            return UNSEEN;
        }
        int cost = map.cost(x, y);
        if (cost == TileMap.BLOCKED || items().isEmpty()) {
            return cost;
        }
        return switch (map.terrain(x, y).look()) {
            case WATER -> avatar.gear().lessened(cost, Effect.WADE);
            case FOREST, SWAMP -> avatar.gear().lessened(cost, Effect.WOODCRAFT);
            case HILLS -> avatar.gear().lessened(cost, Effect.CLIMB);
            default -> cost;
        };
    }

    /** The cost of a step from where the avatar stands, or {@link TileMap#BLOCKED}. */
    public int cost(Direction direction) {
        return cost(at().x() + direction.dx(), at().y() + direction.dy());
    }

    /** The energy that a penalty takes from this avatar, if it has as much. */
    public int energyLoss(int penalty) {
        return avatar.gear().lessened(penalty, Effect.WARD);
    }

    /** Null for a tile not yet visited, and on a map that gives no hints. */
    public @Nullable Warmth warmth(int x, int y) {
        List<Integer> distances = settings().warmth();
        if (distances.isEmpty() || !isVisited(x, y)) {
            return null;
        }
        return Warmth.at(game.treasure().stepsTo(new Pos(x, y)), distances);
    }

    /** The feature as the player knows it: every chest alike, a sign without its text until it is read, and the treasure in place of its mound once that is known. */
    public @Nullable Feature feature(int x, int y) {
        Feature feature = area().contains(x, y) ? map.feature(x, y) : null;
        return feature == null ? null : asKnown(feature, x, y);
    }

    private @Nullable Feature asKnown(Feature feature, int x, int y) {
        if (game.treasure().x() == x && game.treasure().y() == y && treasure() != null) {
            return TREASURE;
        }
        if (!isSeen(x, y)) {
            return null;
        }
        return switch (feature.kind()) {
            case TREASURE -> null;
            case CHEST -> ANY_CHEST;
            case SIGN -> isSearched(x, y) ? feature : UNREAD_SIGN;
            case BONUS, PENALTY ->
                !feature.hidden() || isSpent(x, y) || holds(avatar.knowledge().sensed(), x, y) ? silent(feature) : null;
            case MOUND, KEY, GATE, PORTAL, RUIN, LANDMARK -> feature;
        };
    }

    /** The picture of the feature that shows here, which says no more than that feature does. */
    public FeatureArt art(int x, int y) {
        Feature known = feature(x, y);
        Feature real = known == null ? null : map.feature(x, y);
        return known != null && real != null && known.kind() == real.kind() ? map.art(x, y) : FeatureArt.BUILT_IN;
    }

    /** A bonus's or a penalty's text is told once, by the event of its acting. */
    private static Feature silent(Feature feature) {
        if (feature instanceof Feature.Bonus bonus && !bonus.text().isEmpty()) {
            return Feature.Bonus.TEXT.with(bonus, "");
        }
        return feature instanceof Feature.Penalty penalty && !penalty.text().isEmpty()
                ? Feature.Penalty.TEXT.with(penalty, "")
                : feature;
    }

    /** The known features of an area, in reading order. */
    public List<Placed> featuresIn(Area part) {
        List<Placed> known = new ArrayList<>();
        for (Placed placed : map.featuresIn(part)) {
            Feature feature = feature(placed.at().x(), placed.at().y());
            if (feature != null) {
                known.add(new Placed(
                        placed.at(), feature, art(placed.at().x(), placed.at().y())));
            }
        }
        return known;
    }

    /** Whether the energy in hand, and all that can be bought, pays for a step in some direction. */
    public boolean canPayForAStep() {
        return Referee.canPayForAStep(this);
    }

    /** The tiles that have come into sight since another view of the same map, in reading order. */
    public List<Pos> seenSince(PlayerView earlier) {
        return positions(avatar.knowledge().seen(), earlier.avatar.knowledge().seen());
    }

    /** The tiles first visited since another view of the same map, in reading order. */
    public List<Pos> visitedSince(PlayerView earlier) {
        return positions(
                avatar.knowledge().visited(), earlier.avatar.knowledge().visited());
    }

    private List<Pos> positions(TileSet now, TileSet before) {
        List<Pos> tiles = new ArrayList<>();
        now.forEachNotIn(before, tile -> tiles.add(new Pos(tile % map.width(), tile / map.width())));
        return tiles;
    }

    private int moundInSight(int x, int y) {
        return isSeen(x, y) && map.feature(x, y) instanceof Feature.Mound
                ? map.mounds().indexOf(new Pos(x, y))
                : -1;
    }

    private boolean holds(TileSet set, int x, int y) {
        return area().contains(x, y) && set.contains(y * map.width() + x);
    }
}
