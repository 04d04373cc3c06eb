// Builds spa/dist. With --watch it builds again at each edit, and with --check it only says whether spa/dist is fresh.
import { build as bundle, context } from "esbuild";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const SPA = fileURLToPath(new URL("../../spa", import.meta.url));
const DIST = join(SPA, "dist");
const COPIED = /^(index\.html|sw\.js|too-old\.js|manifest\.webmanifest|icons.|media.*mp4|vendor.LICENSE)/;
const MAIN = "main.js";
const SCREENS = "screens/all.js";
const ALONE = ["./alone/start.js", "./alone/worker.js"]; // Only the static site runs these.
const [watching, checking] = ["--watch", "--check"].map((flag) => process.argv.includes(flag));

const OPTIONS = {
  absWorkingDir: SPA,
  outdir: DIST,
  bundle: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome93", "firefox98", "safari15.4"], // As in index.html and too-old.js.
  minify: true,
  sourcemap: watching && "inline",
  write: false,
};

function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}

/** An import of "games/<star>/NAME" takes that file from each game's folder, so that no list of games is kept. */
const everyGame = {
  name: "every-game",
  setup(build) {
    build.onResolve({ filter: /games\/\*\// }, ({ path }) => ({
      path: path.split("/").pop(),
      namespace: "games",
    }));
    build.onLoad({ filter: /./, namespace: "games" }, ({ path }) => {
      const resolveDir = join(SPA, "games");
      const games = readdirSync(resolveDir).filter((game) => existsSync(join(resolveDir, game, path)));
      const loader = path.endsWith(".css") ? "css" : "js";
      const imports = games.sort().map((game) => `${loader === "css" ? "@" : ""}import "./${game}/${path}";`);
      return { contents: imports.join("\n"), loader, resolveDir, watchDirs: [resolveDir] };
    });
  },
};

/** esbuild puts what two entries share in a file of its own. Once the screens import main.js, that file is the
 * whole first screen, and a phone needs one request for it and not two. */
const twoScripts = {
  name: "two-scripts",
  setup(build) {
    build.onLoad({ filter: /screens.all\.js$/ }, ({ path }) => ({
      contents: `import "../${MAIN}";${readFileSync(path, "utf8")}`,
    }));
  },
};

/** The watch mode also builds again when a file changes that neither script imports. */
const watchAll = {
  name: "watch-all",
  setup(build) {
    build.onLoad({ filter: /spa.main\.js$/ }, () => ({
      watchFiles: filesIn(SPA)
        .filter((name) => !name.startsWith("dist"))
        .map((name) => join(SPA, name)),
    }));
  },
};

/** Modules that import each other in a circle, at once or later, or else nothing. */
function circle(inputs, name = MAIN, path = [], cleared = new Set()) {
  if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
  if (cleared.has(name)) return;
  for (const { path: next } of inputs[name].imports) {
    const found = !(name === SCREENS && next === MAIN) && circle(inputs, next, [...path, name], cleared);
    if (found) return found;
  }
  cleared.add(name);
}

async function finish({ errors, metafile, outputFiles }) {
  if (errors.length) return;
  const loop = circle(metafile.inputs);
  if (loop) return { errors: [{ text: `These import each other in a circle: ${loop.join(" → ")}` }] };

  const alone = await bundle({ ...OPTIONS, entryPoints: ALONE, outbase: SPA });
  const built = new Map(
    [...outputFiles, ...alone.outputFiles].map(({ path, contents }) => [relative(DIST, path), contents]),
  );
  built.delete(MAIN); // All that it does is import first.js.
  for (const name of filesIn(SPA)) if (COPIED.test(name)) built.set(name, readFileSync(join(SPA, name)));

  const same = (name) =>
    existsSync(join(DIST, name)) && readFileSync(join(DIST, name)).equals(built.get(name));
  const stale = [...new Set([...built.keys(), ...filesIn(DIST)])].filter(
    (name) => !built.has(name) || !same(name),
  );
  if (checking && stale.length)
    return {
      errors: [{ text: `Run \`npm run --prefix .ci/js build\`. Stale in spa/dist: ${stale.join(", ")}` }],
    };
  for (const name of stale) {
    mkdirSync(dirname(join(DIST, name)), { recursive: true });
    if (built.has(name)) writeFileSync(join(DIST, name), built.get(name));
    else rmSync(join(DIST, name));
  }
}

const builder = await context({
  ...OPTIONS,
  entryPoints: { main: `./${MAIN}`, screens: `./${SCREENS}`, page: "./styles/page.css" },
  splitting: true,
  chunkNames: "first",
  metafile: true,
  logLevel: watching ? "info" : "warning",
  plugins: [everyGame, twoScripts, watchAll, { name: "finish", setup: (build) => build.onEnd(finish) }],
});
if (watching) await builder.watch();
else {
  await builder.rebuild().catch(() => (process.exitCode = 1));
  await builder.dispose();
}
