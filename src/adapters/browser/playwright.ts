import { recordsIn } from "../../checkpoint/arguments.js";
import { parsePlaywrightSnapshot } from "./playwright-snapshot.js";
import { afterTab, does, each, on, pressesEnter, pressKey, type ServerTable, secret } from "./server-table.js";

const named = (names: string) => names.split(/\s+/).map((name) => `browser_${name}`);

/** Playwright MCP. Its own `readOnlyHint` is no guide: it marks the cookie jar as a read, and a hover as a write. */
export const playwright: ServerTable = {
  tools: {
    ...each(
      named(`snapshot find take_screenshot console_messages network_requests wait_for hover resize emulate_media close
        route_list mouse_move_xy mouse_wheel highlight hide_highlight generate_locator annotate video_chapter
        video_show_actions video_hide_actions verify_element_visible verify_list_visible verify_text_visible
        verify_value`),
      does("read", "filename"),
    ),
    ...each(named("network_request get_config"), secret(does("read", "filename"))),
    ...each(
      named(`cookie_get cookie_list localstorage_get localstorage_list sessionstorage_get sessionstorage_list
        storage_state`),
      secret(does("access")),
    ),
    ...each(named("cookie_set localstorage_set sessionstorage_set set_storage_state"), does("access")),
    ...each(
      named(`cookie_clear cookie_delete localstorage_clear localstorage_delete sessionstorage_clear
        sessionstorage_delete`),
      does("delete"),
    ),
    // A mocked response can be a script.
    ...each(named("evaluate run_code_unsafe route"), secret(does("code"))),
    ...each(named("navigate navigate_back"), does("navigate")),
    ...each(
      named(`pdf_save unroute network_state_set resume start_tracing stop_tracing start_video stop_video
        start_recording stop_recording mouse_click_xy mouse_down mouse_up mouse_drag_xy`),
      does("write"),
    ),
    browser_file_upload: { steps: (args) => [{ effect: args.paths ? "send" : "read", args }] },
    browser_drop: { steps: ({ target, paths, data }) => [{ effect: "send", args: { ref: target, paths, data } }] },
    browser_tabs: { steps: (args) => [{ effect: args.url ? "navigate" : "read", args }] },
    browser_click: { steps: ({ target }) => [on(target)] },
    browser_drag: { steps: ({ startTarget, endTarget }) => [on(startTarget), on(endTarget)] },
    browser_select_option: { steps: ({ target, values }) => [on(target, { values })] },
    browser_type: {
      steps: ({ target, text, submit, slowly }) => [
        { ...on(target, { text }), submits: Boolean(submit || (slowly && pressesEnter(text))) },
        ...(slowly ? afterTab(text) : []),
      ],
    },
    browser_fill_form: { steps: ({ fields }) => recordsIn(fields).map(({ target, value }) => on(target, { value })) },
    browser_press_key: { steps: ({ key }) => [pressKey(key)] },
    browser_handle_dialog: { steps: (args) => [args.accept ? { element: "dialog", args } : { effect: "read", args }] },
  },
  snapshotRequest: () => ({ name: "browser_snapshot", args: {} }),
  isWholeSnapshot: ({ name, args }) => name === "browser_snapshot" && Object.keys(args).length === 0,
  parseSnapshot: parsePlaywrightSnapshot,
  selectorRequest: (target) =>
    /^(f\d+)?e\d+$/.test(target) ? undefined : { name: "browser_snapshot", args: { target } },
  savedSnapshot: (_call, text) => /^- \[Snapshot\]\(/m.test(text),
  // The names come from a dotenv file, and the server does not list them.
  namesSecret: (text) => /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^[A-Z]*(?:PASSWORD|TOKEN|SECRET|APIKEY)\d*$/.test(text),
  dialogMessage: (text) => text.match(/^- \["\w+" dialog with message "(.{0,300}?)(?:"\]|$)/m)?.[1],
};
