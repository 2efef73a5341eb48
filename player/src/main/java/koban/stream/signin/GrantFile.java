package koban.stream.signin;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import koban.store.JsonStore;

/**
 * A grant on disk. It lies in a folder that only its owner may enter, which also covers the temporary file of a save
 * and a damaged file that is set aside.
 */
final class GrantFile {
    private static final int VERSION = 1;

    private final Path folder;
    private final Path file;
    private final JsonStore<Grant> store;

    interface Turn {
        void take() throws IOException, SignInException;
    }

    GrantFile(Path folder, String name) {
        this.folder = folder;
        this.file = folder.resolve(name + ".json");
        this.store = new JsonStore<>(file, Grant.class, VERSION);
    }

    JsonStore.Loaded<Grant> load() {
        return store.load();
    }

    void save(Grant grant) throws IOException {
        Files.createDirectories(folder);
        keepToOwner(folder, "rwx------");
        store.save(grant);
        keepToOwner(file, "rw-------");
    }

    /** Also the copies that were set aside. */
    void delete() throws IOException {
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> copies =
                    Files.newDirectoryStream(folder, file.getFileName() + "{,*.damaged,*.newer,*.unread}")) {
                for (Path copy : copies) {
                    Files.deleteIfExists(copy);
                }
            }
        }
    }

    /** Keeps other windows and programs from spending the same refresh token. */
    void inTurn(Turn turn) throws IOException, SignInException {
        List<SignInException> faults = new ArrayList<>();
        store.inTurn(() -> {
            try {
                turn.take();
            } catch (SignInException e) {
                faults.add(e);
            }
        });
        if (!faults.isEmpty()) {
            throw faults.get(0);
        }
    }

    private static void keepToOwner(Path path, String permissions) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        AclFileAttributeView acl = Files.getFileAttributeView(path, AclFileAttributeView.class);
        if (posix != null) {
            posix.setPermissions(PosixFilePermissions.fromString(permissions));
        } else if (acl != null) {
            acl.setAcl(List.of(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(acl.getOwner())
                    .setPermissions(AclEntryPermission.values())
                    .setFlags(AclEntryFlag.FILE_INHERIT)
                    .build()));
        } else {
            throw new IOException("this disk cannot keep a file from other users");
        }
    }
}
