// Runs the clock, keeps the page fresh and searches the names. Every page also works without it.
"use strict";

const REFRESH_MS = 5000;
const PATIENCE_MS = 8000;
const FAILURES_TO_WARN = 2;
let clock = null;
let failures = 0;
let asking = false;

function setClock(reading) {
  const [seconds, running] = (reading || "0 0").split(" ").map(Number);
  clock = { seconds, running, since: Date.now() };
  showClock();
}

function showClock() {
  const face = document.getElementById("clock");
  if (!face) return;
  const left = Math.ceil(clock.seconds - (clock.running * (Date.now() - clock.since)) / 1000);
  const whole = Math.abs(left);
  const hours = Math.floor(whole / 3600);
  const rest = [Math.floor(whole / 60) % 60, whole % 60].map((part) => String(part).padStart(2, "0")).join(":");
  face.textContent = (left < 0 ? "+" : "") + (hours ? hours + ":" : "") + rest;
  face.classList.toggle("up", left <= 0);
  face.classList.toggle("paused", !clock.running);
}

function simplified(text) {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

function search() {
  const field = document.getElementById("search");
  const words = simplified(field.value).split(/\s+/);
  for (const line of document.querySelectorAll(".people li")) {
    line.hidden = !words.every((word) => simplified(line.textContent).includes(word));
  }
}

function takeOver() {
  const face = document.getElementById("clock");
  const field = document.getElementById("search");
  setClock(face && face.dataset.reading);
  if (field) {
    field.hidden = false;
    field.oninput = search;
    search();
  }
}

function show(page) {
  // While a name is being typed only the list changes, so that the keyboard stays up.
  const searching = document.getElementById("search") && page.getElementById("search");
  const sideways = Array.from(document.querySelectorAll(".scrolls"), (each) => each.scrollLeft);
  for (const part of ["header", "nav", searching ? ".people" : "main", ...(searching ? ["main h2"] : [])]) {
    document.querySelector(part).replaceWith(page.querySelector(part));
  }
  document.querySelectorAll(".scrolls").forEach((each, place) => (each.scrollLeft = sideways[place] || 0));
  document.body.dataset.edition = page.body.dataset.edition;
  takeOver();
}

async function refresh() {
  if (document.hidden || asking) return;
  asking = true;
  const request = new AbortController();
  const patience = setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const headers = { "X-Edition": document.body.dataset.edition };
    const answer = await fetch(location.href, { headers, signal: request.signal });
    if (answer.status === 204) setClock(answer.headers.get("X-Clock"));
    else if (answer.ok || answer.status === 404) show(new DOMParser().parseFromString(await answer.text(), "text/html"));
    else throw new Error(answer.statusText);
    failures = 0;
  } catch (error) {
    failures += 1;
  }
  clearTimeout(patience);
  asking = false;
  document.getElementById("offline").hidden = failures < FAILURES_TO_WARN;
}

takeOver();
setInterval(showClock, 250);
if (document.body.dataset.edition) {
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
}
