package koban.stream.picture;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.board.art.Art;
import koban.live.CommandSyntax;
import koban.live.Find;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Villager;
import koban.map.LiveSettings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Paints the frames of a stream, for one size in device pixels and one theme. */
final class PicturePainter {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final double BANNER_SECONDS = 4;

    private final LiveSettings live;
    private final String prefix;
    private final double unit;
    private final BufferedImage frame;
    private final BufferedImage side;
    private final StillBoard backdrop;
    private final HuntSidebar sidebar;
    private final NameTags nameTags;
    private final Lights lights;
    private final OccupiedSpace room;
    private final Crowd crowd;
    private final Map<Find, Double> firstSeen = new HashMap<>();
    private List<Object> sideShows = List.of();
    private @Nullable Shown banner;
    private boolean hasPainted;

    private record Shown(List<String> words, BufferedImage image) {}

    PicturePainter(TileMap map, int width, int height) {
        live = map.settings().live();
        prefix = CommandSyntax.of(map).prefix();
        unit = Math.min(width / (double) WIDTH, height / (double) HEIGHT);
        frame = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int boardWidth = width - (int) (HuntSidebar.WIDTH * unit);
        side = frame.getSubimage(boardWidth, 0, width - boardWidth, height);
        backdrop = new StillBoard(map, boardWidth, height, unit);
        sidebar = new HuntSidebar(map, prefix);
        nameTags = new NameTags(backdrop);
        lights = new Lights(backdrop);
        crowd = new Crowd(backdrop);
        room = new OccupiedSpace(boardWidth, height);
    }

    /**
     * The next frame, in an image that is reused.
     *
     * @param tickPart how much of the tick after the hunt's has passed, from 0 to 1
     * @param seconds any steady clock, for what shimmers and fades
     */
    BufferedImage paint(HuntView hunt, double tickPart, double seconds) {
        firstSeen.keySet().retainAll(hunt.finds());
        hunt.finds().forEach(find -> firstSeen.putIfAbsent(find, isFresh(find, hunt) ? seconds : -BANNER_SECONDS));
        hasPainted = true;
        Graphics2D g = TextStyle.smooth(frame);
        g.clipRect(0, 0, backdrop.width(), backdrop.height());
        backdrop.paintGround(g);
        paintHunt(g, hunt, hunt.running() ? tickPart : 0, seconds);
        paintBanner(g, hunt, seconds);
        g.dispose();
        List<Object> shows = List.of(
                hunt.number(),
                hunt.running(),
                hunt.secondsLeft(),
                hunt.sought(),
                hunt.finds(),
                hunt.running() && hunt.villagers().size() > NameTags.MOST_NAMED
                        ? 0
                        : hunt.villagers().size());
        if (!shows.equals(sideShows)) {
            sideShows = shows;
            sidebar.paint(side, unit, hunt);
        }
        return frame;
    }

    /** A painter made by a change of size or theme does not celebrate old finds again. */
    private boolean isFresh(Find find, HuntView hunt) {
        return hasPainted && hunt.tick() - find.tick() < LiveHunt.TICKS_PER_SECOND;
    }

    private void paintHunt(Graphics2D g, HuntView hunt, double tickPart, double seconds) {
        List<PlacedVillager> figures = new ArrayList<>(hunt.villagers().size());
        for (Villager villager : hunt.villagers()) {
            figures.add(PlacedVillager.of(villager, tickPart * live.speed(), backdrop.camera));
        }
        List<PlacedVillager> named = nameTags.choose(figures, seconds);
        backdrop.reset(room);
        for (HuntView.Sought chest : hunt.sought()) {
            if (chest.column() != null && hunt.running()) {
                lights.paintReach(g, chest.column(), live.claimRadius(), seconds);
            }
        }
        hunt.finds().forEach(find -> lights.paintChest(g, Art.OPEN_CHEST, find.chest(), find.at(), room));
        crowd.paint(g, figures, named, hunt.running() ? seconds : 0);
        for (HuntView.Sought chest : hunt.sought()) {
            if (chest.column() != null) {
                if (hunt.running()) {
                    lights.paintColumn(g, chest.column(), seconds);
                }
                lights.paintChest(g, Art.CHEST, chest.number(), chest.column(), room);
            }
        }
        nameTags.layOut(room, seconds);
        nameTags.paint(g);
        backdrop.paintLabels(g);
        firstSeen.forEach((find, seen) -> lights.paintBurst(g, find.at(), seconds - seen));
    }

    /** It takes the edge of the board that is away from the find that it tells of. */
    private void paintBanner(Graphics2D g, HuntView hunt, double seconds) {
        Find last =
                hunt.finds().isEmpty() ? null : hunt.finds().get(hunt.finds().size() - 1);
        if (last != null && seconds - firstSeen.getOrDefault(last, 0.0) < BANNER_SECONDS) {
            boolean findIsHigh = backdrop.camera.center(0, last.at().y()).getY() < backdrop.height() / 3.0;
            show(g, Banner.found(last), !findIsHigh);
        } else if (!hunt.running()) {
            show(g, hunt.number() == 0 ? Banner.waiting(prefix) : Banner.over(hunt), true);
        } else if (hunt.tick() < BANNER_SECONDS * LiveHunt.TICKS_PER_SECOND) {
            show(g, Banner.begun(hunt, prefix), true);
        }
    }

    private void show(Graphics2D g, Banner wanted, boolean atTop) {
        List<String> words = List.of(wanted.name(), wanted.headline(), wanted.detail());
        if (banner == null || !banner.words.equals(words)) {
            banner = new Shown(words, wanted.render(unit));
        }
        BufferedImage image = banner.image;
        int margin = (int) (8 * unit);
        g.drawImage(
                image,
                (backdrop.width() - image.getWidth()) / 2,
                atTop ? margin : backdrop.height() - image.getHeight() - margin,
                null);
    }
}
