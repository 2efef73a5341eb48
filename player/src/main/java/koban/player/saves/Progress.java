package koban.player.saves;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import koban.player.levels.Origin;

/**
 * The unfinished games at one moment.
 *
 * @param games the last played first
 */
public record Progress(List<KeptGame> games) {
    public Optional<KeptGame> on(Origin origin, PlayMode mode) {
        return games.stream()
                .filter(game -> game.origin().key().equals(origin.key()) && game.mode() == mode)
                .findFirst();
    }

    /** Those that no card continues: the games on other maps, and any second one that another window began. */
    public List<KeptGame> withoutCard() {
        Set<List<?>> carded = new HashSet<>();
        return games.stream()
                .filter(game ->
                        game.origin().kind() != Origin.Kind.SHIPPED || !carded.add(List.of(game.origin(), game.mode())))
                .toList();
    }
}
