package koban.board;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.art.TileMarks;
import koban.board.pictures.OwnPicture;
import koban.board.pictures.PictureSet;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Terrain;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.chest.Hunt;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/** A game in progress. It holds only the player's view, so it has no secret to give away. */
final class ViewScene extends Scene {
    private final PlayerView view;
    private final Set<Pos> shaded;
    private final @Nullable Area region;

    ViewScene(PlayerView view, PictureSet files, Set<Pos> shaded) {
        super(files, view.settings().backdrop());
        this.shaded = shaded;
        this.view = view;
        Hunt hunt = view.hunt();
        this.region = hunt == null || view.treasure() != null ? null : hunt.region();
    }

    @Override
    public Area area() {
        return view.area();
    }

    @Override
    Pos start() {
        return view.start();
    }

    @Override
    @Nullable
    Terrain terrain(int x, int y) {
        return view.terrain(x, y);
    }

    @Override
    int cost(int x, int y) {
        return view.groundCost(x, y);
    }

    @Override
    @Nullable
    Feature feature(int x, int y) {
        return view.feature(x, y);
    }

    @Override
    List<Placed> featuresIn(Area part) {
        return view.featuresIn(part);
    }

    @Override
    List<Sprite> sprites(Feature feature, int x, int y) {
        OwnPicture own = pictures().get(view.art(x, y).image());
        Sprite usual = Art.feature(feature, own);
        if (feature instanceof Feature.Treasure) {
            return List.of(view.status() == Status.WON ? usual : Art.CROSS);
        }
        if (view.isSpent(x, y)) {
            return List.of(TileMarks.spent(feature, own));
        }
        if (view.isCrossedOut(x, y)) {
            return List.of(own == null ? TileMarks.CROSSED_OUT_MOUND : TileMarks.spent(feature, own));
        }
        return feature instanceof Feature.Ruin && view.hasChest(x, y)
                ? List.of(usual, TileMarks.CHEST_IN_RUIN)
                : List.of(usual);
    }

    @Override
    boolean isShaded(int x, int y) {
        return shaded.contains(new Pos(x, y));
    }

    @Override
    boolean isVisited(int x, int y) {
        return view.isVisited(x, y);
    }

    @Override
    @Nullable
    Warmth warmth(int x, int y) {
        return view.warmth(x, y);
    }

    @Override
    @Nullable
    Area region() {
        return region;
    }

    @Override
    @Nullable
    List<Area> suspectsSince(Scene earlier) {
        return earlier instanceof ViewScene before
                        && view.status() == before.view.status()
                        && start().equals(before.start())
                        && Objects.equals(region, before.region)
                ? List.of(area())
                : null;
    }

    @Override
    boolean looksSame(Scene earlier, int x, int y) {
        PlayerView before = ((ViewScene) earlier).view;
        Feature feature = feature(x, y);
        return cost(x, y) == before.groundCost(x, y)
                && isVisited(x, y) == before.isVisited(x, y)
                && isShaded(x, y) == earlier.isShaded(x, y)
                && warmth(x, y) == before.warmth(x, y)
                && Objects.equals(terrain(x, y), before.terrain(x, y))
                && Objects.equals(feature, before.feature(x, y))
                && (feature == null
                        || (view.isSpent(x, y) == before.isSpent(x, y)
                                && view.isCrossedOut(x, y) == before.isCrossedOut(x, y)
                                && view.art(x, y).equals(before.art(x, y))
                                && view.hasChest(x, y) == before.hasChest(x, y)));
    }
}
