// Sends the rules and the boxes to the engine whenever either changes.
import { showRelations, showTrials } from "./answers.js";
import { byId, element } from "./dom.js";
import { rulesText, setRulesText, showParams, showProblems, watchRules } from "./editor.js";
import { Stage } from "./stage.js";

const notify = (words) => { byId("notice").textContent = words; };

async function call(path, body) {
  const response = await fetch(`api/${path}`, body && { method: "POST", body }).catch(() => {
    throw new Error("The playground has stopped. Your rules can still be downloaded.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

const reporting = (action) => async (...given) => {
  try {
    notify("");
    await action(...given);
  } catch (error) {
    notify(error.message);
  }
};

const start = await (await call("start")).json();
const stage = new Stage(start.colours, update);
const drafts = new Map();  // switching presets loses no edit
const saved = new Map();  // each preset's text as it was loaded or last downloaded
let preset, slid, isAsking = false, isOutdated = false;

// One question at a time: while a box is dragged, only its latest place matters.
async function update() {
  isOutdated = true;
  if (isAsking) return;
  isAsking = true;
  while (isOutdated) {
    isOutdated = false;
    await ask().catch((error) => notify(error.message));
  }
  isAsking = false;
}

async function ask() {
  const rules = rulesText(), question = JSON.stringify({ rules, scene: stage.scene, chosen: stage.chosen, set: slid });
  slid = undefined;
  const answer = await (await call("relate", question)).json();
  if (answer.rules && rulesText() === rules) setRulesText(answer.rules);
  showProblems(answer.problems);
  document.body.classList.toggle("stale", answer.problems.length > 0);
  if (answer.problems.length) return;
  showParams(answer.params, (name, value) => {
    slid = { ...slid, [name]: value };
    update();
  });
  showRelations(answer, stage);
  showTrials(answer.trials, stage.chosen.length);
  stage.showArrows(answer.relations, answer.zones);
}

async function loadPreset() {
  const name = byId("preset").value;
  const text = drafts.get(name) ?? await (await call(`preset?name=${encodeURIComponent(name)}`)).text();
  if (preset) drafts.set(preset, rulesText());
  setRulesText(text);
  if (!saved.has(name)) saved.set(name, rulesText());
  preset = name;
}

function addScene(scene) {
  byId("scene").append(element("option", { scene }, scene.image));
}

const showScene = () => stage.show(byId("scene").selectedOptions[0].scene);

const openPhoto = reporting(async (file) => {
  notify("Finding the objects\u2026");
  const { notice = "", ...scene } = await (await call(`photo?name=${encodeURIComponent(file.name)}`, file)).json();
  addScene(scene);
  byId("scene").selectedIndex = byId("scene").length - 1;
  showScene();
  notify(notice);
});

function download(name, blob) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

byId("preset").onchange = reporting(() => loadPreset().then(update));
byId("scene").onchange = reporting(showScene);
byId("open").onclick = () => byId("file").click();
byId("file").onchange = async ({ target }) => {
  if (target.files[0]) await openPhoto(target.files[0]);
  target.value = "";
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer.files[0]) return;
  event.preventDefault();
  openPhoto(event.dataTransfer.files[0]);
};
byId("save-rules").onclick = () => {
  saved.set(preset, rulesText());
  download("rules.yaml", new Blob([rulesText()], { type: "application/yaml" }));
};
byId("save-figure").onclick = reporting(async () => {
  const response = await call("figure", JSON.stringify({ rules: rulesText(), scene: stage.scene }));
  download("relations.png", await response.blob());
});
byId("larger").onclick = ({ target }) => { target.ariaPressed = document.documentElement.classList.toggle("larger"); };
window.onbeforeunload = (event) => {
  drafts.set(preset, rulesText());
  if ([...drafts].some(([name, text]) => text !== saved.get(name))) event.preventDefault();
};

byId("preset").append(...start.presets.map((name) => element("option", { value: name }, name)));
byId("labels").append(...start.labels.map((value) => element("option", { value })));
start.scenes.forEach(addScene);
await loadPreset();
watchRules(update);
showScene();
