package koban;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

/** Holds what the module exports to the list in {@code public-api.txt}, from which no released line may go. */
class PublicApiTest {
    private static final Path LISTED = Path.of("src/test/resources/public-api.txt");

    @Test
    void theApiIsAsListed() throws Exception {
        Path classes = Path.of(TileMap.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        SortedSet<String> api = new TreeSet<>();
        for (String exported : exportedPackages(classes)) {
            for (Class<?> type : typesIn(classes, exported)) {
                describe(type, api);
            }
        }
        Path found = Files.write(classes.resolveSibling("public-api.txt"), api);
        List<String> listed = Files.readAllLines(LISTED);

        assertThat(listed)
                .as("API that a program may rely on, and that is gone")
                .isSubsetOf(api);
        assertThat(api)
                .as("new API; to keep it for good, copy %s to %s", found, LISTED)
                .isSubsetOf(listed);
    }

    private static List<String> exportedPackages(Path classes) throws IOException {
        try (InputStream in = Files.newInputStream(classes.resolve("module-info.class"))) {
            return ModuleDescriptor.read(in).exports().stream()
                    .filter(export -> !export.isQualified())
                    .map(ModuleDescriptor.Exports::source)
                    .toList();
        }
    }

    private static List<Class<?>> typesIn(Path classes, String name) throws Exception {
        List<Class<?>> types = new ArrayList<>();
        try (Stream<Path> files = Files.list(classes.resolve(name.replace('.', '/')))) {
            for (String file : files.map(path -> path.getFileName().toString()).toList()) {
                if (file.matches("\\w+\\.class")) {
                    types.add(Class.forName(name + "." + file.replace(".class", "")));
                }
            }
        }
        return types;
    }

    private static void describe(Class<?> type, SortedSet<String> api) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        api.add(type.getName());
        Stream.of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .<Member>flatMap(Arrays::stream)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .filter(member -> !member.isSynthetic() && !isEveryones(member))
                .forEach(member -> api.add(type.getName() + " " + signature(member)));
        Arrays.stream(type.getGenericInterfaces()).forEach(parent -> api.add(type.getName() + " is " + brief(parent)));
        Arrays.stream(type.getDeclaredClasses()).forEach(nested -> describe(nested, api));
    }

    private static boolean isEveryones(Member member) {
        return List.of("equals", "hashCode", "toString").contains(member.getName())
                || (member.getDeclaringClass().isEnum() && member.getName().matches("values|valueOf"));
    }

    private static String signature(Member member) {
        String name = (Modifier.isStatic(member.getModifiers()) ? "static " : "") + member.getName();
        if (member instanceof Field field) {
            return name + ": " + brief(field.getGenericType());
        }
        Executable code = (Executable) member;
        String thrown = code.getExceptionTypes().length == 0 ? "" : " throws " + brief(code.getExceptionTypes());
        String parameters = "(" + brief(code.getGenericParameterTypes()) + ")";
        return code instanceof Method method
                ? name + parameters + ": " + brief(method.getGenericReturnType()) + thrown
                : "new" + parameters + thrown;
    }

    private static String brief(Type... types) {
        return Arrays.stream(types)
                .map(type -> type.getTypeName().replaceAll("(\\b[a-z]+\\.)+", ""))
                .collect(Collectors.joining(", "));
    }
}
