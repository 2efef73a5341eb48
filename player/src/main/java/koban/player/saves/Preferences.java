package koban.player.saves;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import koban.board.art.AvatarLook;
import koban.board.theme.Theme;
import koban.player.attempt.Company;
import koban.player.effects.Motion;
import koban.store.JsonStore;

/**
 * The player's settings, as stored.
 *
 * @param size of text and controls, in percent
 * @param recent absolute paths, newest first
 * @param company who races next
 */
public record Preferences(
        Theme theme,
        int size,
        boolean sound,
        Motion motion,
        boolean shading,
        AvatarLook avatar,
        List<String> recent,
        Company company) {
    public static final List<Integer> SIZES = List.of(90, 100, 110, 125, 150);
    static final Preferences DEFAULT = new Preferences(
            Theme.LIGHT, 100, true, Motion.FULL, false, AvatarLook.NINJA, List.of(), Company.usual(AvatarLook.NINJA));
    private static final int RECENT_KEPT = 5;

    public Preferences {
        if (!SIZES.contains(size)) {
            throw new IllegalArgumentException("no such size: " + size);
        }
        recent = List.copyOf(recent);
    }

    static JsonStore<Preferences> storeAt(Path file) {
        return new JsonStore<>(file, Preferences.class, 2)
                .migrating(
                        1,
                        data -> data.putPOJO(
                                "company",
                                Company.usual(AvatarLook.valueOf(
                                        data.required("avatar").asText()))));
    }

    public Preferences withCompany(Company newCompany) {
        return new Preferences(theme, size, sound, motion, shading, avatar, recent, newCompany);
    }

    public Preferences withLook(Theme newTheme, int newSize) {
        return new Preferences(newTheme, newSize, sound, motion, shading, avatar, recent, company);
    }

    public Preferences withSwitches(boolean newSound, Motion newMotion, boolean newShading) {
        return new Preferences(theme, size, newSound, newMotion, newShading, avatar, recent, company);
    }

    public Preferences withAvatar(AvatarLook newAvatar) {
        return new Preferences(theme, size, sound, motion, shading, newAvatar, recent, company);
    }

    public Preferences withRecent(String file) {
        List<String> files = Stream.concat(Stream.of(file), recent.stream())
                .distinct()
                .limit(RECENT_KEPT)
                .toList();
        return new Preferences(theme, size, sound, motion, shading, avatar, files, company);
    }
}
