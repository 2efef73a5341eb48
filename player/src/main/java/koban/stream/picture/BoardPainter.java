package koban.stream.picture;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.board.art.Art;
import koban.geometry.Pos;
import koban.live.Find;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.clues.Clue;
import koban.map.LiveSettings;
import koban.map.TileMap;
import koban.stream.host.Programme;

/** Paints the map and what happens on it. All words go down before the pieces do, so that none can cover one. */
final class BoardPainter {
    private final LiveSettings live;
    private final StillBoard board;
    private final Landmarks landmarks;
    private final Huddles huddles;
    private final Crowd crowd;
    private final Spotlights spotlights;
    private final Lights lights;
    private final OccupiedSpace room;
    private final Map<Find, Double> firstSeen = new HashMap<>();
    private boolean hasPainted;

    final NameTags nameTags;

    BoardPainter(TileMap map, StillBoard board) {
        this.live = map.settings().live();
        this.board = board;
        landmarks = new Landmarks(map, board);
        huddles = new Huddles(board);
        crowd = new Crowd(board);
        spotlights = new Spotlights(board);
        nameTags = new NameTags(board, spotlights);
        lights = new Lights(board);
        room = new OccupiedSpace(board.field);
    }

    void paint(Graphics2D g, Programme show, double tickPart, double seconds) {
        HuntView hunt = show.hunt();
        List<Pos> chests = new ArrayList<>(hunt.finds().stream().map(Find::at).toList());
        List<Clue> clues = new ArrayList<>();
        for (HuntView.Sought chest : hunt.sought()) {
            clues.addAll(hunt.running() ? chest.clues() : List.of());
            if (chest.column() != null) {
                chests.add(chest.column());
            }
        }
        List<PlacedVillager> figures =
                huddles.place(hunt.villagers(), chests, hunt.running(), tickPart * live.speed(), seconds);
        List<Spotlights.Lit> glowing = Spotlights.among(
                figures, hunt, Banner.of(show).map(Banner::hero).orElse(null));
        List<Spotlights.Lit> spotlit = glowing.subList(0, Math.min(glowing.size(), board.sizes.spotlit()));
        List<PlacedVillager> stars =
                spotlit.stream().map(Spotlights.Lit::figure).toList();
        List<PlacedVillager> named = nameTags.choose(figures, stars);
        List<PlacedVillager> drawn = new ArrayList<>(crowd.inSight(figures));
        drawn.removeAll(stars);

        landmarks.paint(g, clues, room);
        glowing.forEach(lit -> spotlights.paintGlow(g, lit));
        paintUnderChests(g, hunt, seconds);
        nameTags.layOut(drawn, room, seconds);
        nameTags.paint(g);
        if (figures.size() > Crowd.MOST_DRAWN_WHOLE) {
            // The named are always drawn, so that no name points at nothing.
            crowd.paintExtras(g, drawn);
            crowd.paint(g, named, seconds);
        } else {
            crowd.paint(g, drawn, seconds);
        }
        hunt.finds().forEach(find -> lights.paintChest(g, Art.OPEN_CHEST, find.at()));
        paintSpotlit(g, spotlit, seconds);
        paintChests(g, hunt, seconds);
    }

    /** Rings and threads pass over the crowd, but under the names that they point to. */
    private void paintSpotlit(Graphics2D g, List<Spotlights.Lit> spotlit, double seconds) {
        Area open = new Area(board.field);
        Map<PlacedVillager, Rectangle> names = spotlit.isEmpty() ? Map.of() : nameTags.boxes();
        spotlit.forEach(lit -> open.subtract(new Area(names.getOrDefault(lit.figure(), new Rectangle()))));
        Graphics2D clipped = (Graphics2D) g.create();
        clipped.clip(open);
        nameTags.paintThreads(clipped, true);
        spotlit.forEach(lit -> spotlights.paintRings(clipped, lit, seconds));
        clipped.dispose();
        for (int i = spotlit.size() - 1; i >= 0; i--) {
            spotlights.paintFigure(g, spotlit.get(i).figure(), seconds);
        }
    }

    private void paintUnderChests(Graphics2D g, HuntView hunt, double seconds) {
        for (HuntView.Sought chest : hunt.sought()) {
            if (chest.column() != null) {
                if (hunt.running()) {
                    lights.paintReach(g, chest.column(), live.claimRadius(), seconds);
                    lights.paintColumn(g, chest.column(), seconds);
                }
                lights.paintNumber(g, chest.number(), chest.column(), room);
            }
        }
        hunt.finds().forEach(find -> lights.keepClear(find.at(), room));
    }

    private void paintChests(Graphics2D g, HuntView hunt, double seconds) {
        for (HuntView.Sought chest : hunt.sought()) {
            if (chest.column() != null) {
                lights.paintChest(g, Art.CHEST, chest.column());
            }
        }
        firstSeen.keySet().retainAll(hunt.finds());
        for (Find find : hunt.finds()) {
            // A painter made by a change of size or theme does not celebrate old finds again.
            boolean fresh = hasPainted && hunt.tick() - find.tick() < LiveHunt.TICKS_PER_SECOND;
            double seen = firstSeen.computeIfAbsent(find, any -> fresh ? seconds : Double.NEGATIVE_INFINITY);
            lights.paintBurst(g, find.at(), seconds - seen);
        }
        hasPainted = true;
    }
}
