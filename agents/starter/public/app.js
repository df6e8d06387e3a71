const form = document.querySelector('form');
const notice = document.querySelector('[role=status]');
const list = document.querySelector('ul');

function show(messages) {
  list.replaceChildren(
    ...messages.map((message) => Object.assign(document.createElement('li'), { textContent: message })),
  );
}

async function load() {
  const response = await fetch('/messages');
  show(await response.json());
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const sending = fetch('/messages', { method: 'POST', body: form.elements.message.value });
  const response = await sending.catch(() => undefined);
  notice.textContent = response ? await response.text() : 'The board did not answer.';
  if (!response?.ok) return;
  form.reset();
  await load();
});

// Once, as the page opens.
load();
